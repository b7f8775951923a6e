//! The table of units.

use super::Tile;

/// The built-in kinds, in the order that breaks ties between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the rules describe each kind")]
pub enum Kind {
    Marine,
    Tank,
    Wraith,
    Turret,
    Mine,
    SmartMine,
    Destroyer,
    Medic,
    Shaman,
}

/// Where a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// On the ground.
    Ground,
    /// In the air.
    Air,
}

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stats {
    /// Where it is.
    pub layer: Layer,
    /// Its HP when unhurt.
    pub hp: u32,
    /// How far it sees. A medic or shaman detects needs this far.
    pub vision: i32,
    /// Its damage at the centre of a hit.
    pub power: u32,
    /// How far a hit spreads.
    pub splash: i32,
    /// The layers it can attack.
    pub targets: &'static [Layer],
    /// The layers on which it sees enemies.
    pub sees: &'static [Layer],
}

impl Kind {
    /// Its row of the table.
    pub fn stats(self) -> Stats {
        use Layer::{Air, Ground};
        let (layer, hp, vision, power, splash, targets): (_, _, _, _, _, &[_]) = match self {
            Self::Marine => (Ground, 35, 2, 6, 0, &[Ground, Air]),
            Self::Tank => (Ground, 85, 3, 8, 1, &[Ground]),
            Self::Wraith => (Air, 80, 4, 6, 0, &[Ground, Air]),
            Self::Turret => (Ground, 99, 2, 7, 0, &[Air]),
            Self::Mine => (Ground, 1, 0, 10, 0, &[Ground]),
            Self::SmartMine => (Ground, 1, 1, 15, 1, &[Ground]),
            Self::Destroyer => (Ground, 99, 0, u32::MAX, 0, &[Ground, Air]),
            Self::Medic => (Ground, 60, 5, 0, 0, &[]),
            Self::Shaman => (Ground, 45, 5, 0, 0, &[]),
        };
        Stats { layer, hp, vision, power, splash, targets, sees: targets }
    }

    /// Whether it is a mine or a smart mine.
    pub fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::SmartMine)
    }

    /// Whether `tile` is in the attack area of a unit at `from`.
    pub(super) fn reaches(self, from: Tile, tile: Tile) -> bool {
        match self {
            Self::Marine | Self::Wraith => from.manhattan(tile) <= 1,
            Self::Tank => from.chebyshev(tile) == 2 && from.manhattan(tile) < 4,
            Self::Turret => from.chebyshev(tile) <= 1,
            Self::Mine | Self::SmartMine | Self::Destroyer => from == tile,
            Self::Medic | Self::Shaman => false,
        }
    }
}
