//! A read-only picture of one unit.

use crate::{IntVector2D, KindId, Layer, TeamId, UnitId};

/// What anyone can know about a unit. It is a copy, so changing it changes no unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitView {
    /// Which unit it is.
    pub id: UnitId,
    /// Its kind.
    pub kind: KindId,
    /// The character that stands for it on a board.
    pub symbol: char,
    /// The tile it is on.
    pub position: IntVector2D,
    /// The HP it has left.
    pub hp: u32,
    /// Its HP when unhurt.
    pub max_hp: u32,
    /// Whether it is on the ground or in the air.
    pub layer: Layer,
    /// Whether it is hidden from every other unit.
    pub hidden: bool,
    /// Its team. A unit with none is a side of its own.
    pub team: Option<TeamId>,
}

impl UnitView {
    /// Whether `other` is another unit on the same team.
    pub fn is_ally_of(&self, other: &Self) -> bool {
        self.id != other.id && !self.is_enemy_of(other)
    }

    /// Whether `other` is another unit, and not on the same team.
    pub const fn is_enemy_of(&self, other: &Self) -> bool {
        self.side_key() != other.side_key()
    }

    /// A number that only its allies share. Teams count down from the top, and ids up from 0.
    pub(crate) const fn side_key(&self) -> u32 {
        match self.team {
            Some(team) => u32::MAX - team.0 as u32,
            None => self.id.0,
        }
    }
}
