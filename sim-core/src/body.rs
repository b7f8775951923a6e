//! The data that every unit has: the fields of an abstract base class, as a struct.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::{GroupId, IntVector2D, Stats, TeamId, UnitId, UnitView};

/// A unit's place in the world: what it is, where it is, how hurt, and on whose side.
///
/// Once a unit is spawned, the manager alone moves, hurts and heals it, so the world changes in one
/// place. The fields are private, and a unit that replaces its whole body stops the program.
#[derive(Clone, Debug)]
pub struct Body {
    pub(crate) view: UnitView,
    pub(crate) stats: Arc<Stats>,
    group: GroupId,
    /// Half the size of a tile, since every unit has one and no board is wider.
    home: [i16; 2],
}

impl Body {
    /// An unhurt body with no team. It gets its id when it is spawned.
    pub fn new(stats: impl Into<Arc<Stats>>, position: impl Into<IntVector2D>) -> Self {
        let (stats, position) = (stats.into(), position.into());
        let Stats { kind, symbol, hp, layer, hidden, .. } = *stats;
        let (id, max_hp, team) = (UnitId(0), hp, None);
        let view = UnitView { id, kind, symbol, position, hp, max_hp, layer, hidden, team };
        let mut body = Self { view, stats, group: GroupId::default(), home: [0; 2] };
        body.start_on(position);
        body
    }

    /// The same body, starting with `hp`.
    #[must_use]
    pub fn with_hp(mut self, hp: u32) -> Self {
        self.view.hp = hp;
        self
    }

    /// The same body, on `team`.
    #[must_use]
    pub fn with_team(mut self, team: Option<TeamId>) -> Self {
        self.view.team = team;
        self
    }

    /// The same body, in `group`.
    #[must_use]
    pub fn with_group(self, group: GroupId) -> Self {
        Self { group, ..self }
    }

    /// What others can know about it.
    pub const fn view(&self) -> &UnitView {
        &self.view
    }

    /// The numbers of its kind.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The group that it is in.
    pub const fn group(&self) -> GroupId {
        self.group
    }

    /// The tile that it started on.
    pub fn home(&self) -> IntVector2D {
        self.home.map(i32::from).into()
    }

    pub(crate) const fn start_on(&mut self, tile: IntVector2D) {
        (self.view.position, self.home) = (tile, [tile.x as i16, tile.y as i16]);
    }
}

/// The manager compares bodies itself, so a body adds nothing to its unit's saved state.
impl Hash for Body {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
