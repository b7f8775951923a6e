//! The description of a kind, with no file format in it.

use sim_ai::geometry::AttackArea;
use sim_core::{Layer, Layers};

/// A kind described as data, for [`Registry::define`](crate::Registry::define).
///
/// With a `base`, it is that kind with the given fields changed, and keeps its behaviour. Without
/// one it needs `hp`, `power` and `vision`, and the other fields are as a marine has them.
///
/// ```
/// use sim_units::{KindSpec, Registry};
///
/// let mut kinds = Registry::built_in();
/// let heavy = KindSpec { base: Some("tank".into()), hp: Some(120), ..KindSpec::named("heavy") };
/// kinds.define(&[heavy])?;
/// assert_eq!(kinds.find("heavy").unwrap().stats().vision, 3);
/// # Ok::<(), sim_units::KindError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct KindSpec {
    /// Its name.
    pub name: String,
    /// The kind it starts from.
    pub base: Option<String>,
    /// Its character on a board: by default the base's, or else the first letter of its name.
    pub symbol: Option<char>,
    /// Its HP when unhurt.
    pub hp: Option<u32>,
    /// Its damage on the attacked tile.
    pub power: Option<u32>,
    /// How far it sees.
    pub vision: Option<u8>,
    /// How far its attack spreads.
    pub splash: Option<u8>,
    /// Where it is.
    pub layer: Option<Layer>,
    /// The layers it can attack.
    pub targets: Option<Layers>,
    /// The layers it sees: by default its targets.
    pub sees: Option<Layers>,
    /// What it does when it has no one to attack.
    pub movement: Option<Movement>,
    /// How it ranks those it could attack.
    pub attack: Option<Vec<Rank>>,
    /// How it ranks those it could chase.
    pub chase: Option<Vec<Rank>>,
    /// The tiles it can attack.
    pub attack_area: Option<AttackArea>,
}

impl KindSpec {
    /// A description with nothing in it but a name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// What a kind defined as data does when it has no one to attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// It never moves, like a turret.
    Hold,
    /// It chases those it sees, like a marine.
    Chase,
    /// It chases, and goes home when it sees no one, like a wraith.
    Guard,
    /// It drives up and down its row, and chases no one.
    Patrol,
}

impl Movement {
    /// Each movement with its name.
    pub const NAMED: [(&str, Self); 4] = [
        ("hold", Self::Hold),
        ("chase", Self::Chase),
        ("guard", Self::Guard),
        ("patrol", Self::Patrol),
    ];

    pub(super) const fn chases(self) -> bool {
        matches!(self, Self::Chase | Self::Guard)
    }
}

/// One stage of a chain, as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Every chain begins with this, written or not.
    InVision,
    /// Every attack chain has this, written or not.
    InAttackArea,
    /// Those on this layer, if there are any.
    LayerFirst(Layer),
    /// The least Manhattan distance.
    Nearest,
    /// The greatest Manhattan distance.
    Farthest,
    /// The fewest HP.
    LowestHp,
    /// The most HP.
    HighestHp,
    /// Every chain ends with this, written or not.
    Clockwise,
    /// The kinds with the greatest weight. A kind that is not named weighs 0.
    Prefer(Vec<(String, i64)>),
}

impl Rank {
    /// Each stage that is only a name, with that name.
    pub const NAMED: [(&str, Self); 9] = [
        ("in-vision", Self::InVision),
        ("in-attack-area", Self::InAttackArea),
        ("air-first", Self::LayerFirst(Layer::Air)),
        ("ground-first", Self::LayerFirst(Layer::Ground)),
        ("nearest", Self::Nearest),
        ("farthest", Self::Farthest),
        ("lowest-hp", Self::LowestHp),
        ("highest-hp", Self::HighestHp),
        ("clockwise", Self::Clockwise),
    ];
}
