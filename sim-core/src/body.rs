//! The data that every unit has: the fields of an abstract base class, as a struct.

use crate::{IntVector2D, KindId, Layer, Layers, TeamId, UnitId, UnitView};

/// What the engine needs to know about a kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The label its units carry.
    pub kind: KindId,
    /// The character that stands for it on a board.
    pub symbol: char,
    /// Its HP when unhurt.
    pub max_hp: u32,
    /// Where it is.
    pub layer: Layer,
    /// How far it sees, by Chebyshev distance. 0 is its own tile.
    pub vision: u8,
    /// The layers it sees.
    pub sees: Layers,
    /// Whether it is a trap, such as a mine. No one sees it, and a team that had other units is
    /// beaten once only its hidden ones are left.
    pub hidden: bool,
}

impl Profile {
    /// A visible ground unit that sees both layers of its own tile.
    pub const fn new(symbol: char, max_hp: u32) -> Self {
        let (layer, sees) = (Layer::Ground, Layers::BOTH);
        Self { kind: KindId(0), symbol, max_hp, layer, vision: 0, sees, hidden: false }
    }
}

/// A unit's place in the world: where it is, how hurt it is, and whose side it is on.
///
/// Once a unit is spawned, the manager alone moves, hurts and heals it, so the world changes in one
/// place. A unit that replaced its own body would fool only itself, and a debug build says so.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub(crate) view: UnitView,
    pub(crate) vision: u8,
    pub(crate) sees: Layers,
}

impl Body {
    /// An unhurt body with no team. It gets its id when it is spawned.
    pub fn new(profile: &Profile, position: impl Into<IntVector2D>) -> Self {
        let &Profile { kind, symbol, max_hp, layer, vision, sees, hidden } = profile;
        let (id, position, hp, team) = (UnitId(0), position.into(), max_hp, None);
        let view = UnitView { id, kind, symbol, position, hp, max_hp, layer, hidden, team };
        Self { view, vision, sees }
    }

    /// The same body, starting with `hp`.
    #[must_use]
    pub const fn with_hp(mut self, hp: u32) -> Self {
        self.view.hp = hp;
        self
    }

    /// The same body, on `team`.
    #[must_use]
    pub const fn with_team(mut self, team: Option<TeamId>) -> Self {
        self.view.team = team;
        self
    }

    /// What others can know about it.
    pub const fn view(&self) -> &UnitView {
        &self.view
    }
}
