//! The order in which tiles are explored.

use std::ops::Add;

use pathfinding::num_traits::Zero;

use crate::IntVector2D;

/// A cost with the tie-break attached. The fields are compared in order, and the least goes first.
///
/// `pathfinding` leaves equal costs to its binary heap, whose order is unspecified. But it takes
/// any type as a cost, and it ranks a tile by the cost so far plus the estimate. So steps fill in
/// `cost` alone and estimates fill in every field, after which no two tiles rank the same.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) cost: u64,
    pub(super) distance_to_goal: u64,
    pub(super) tile: IntVector2D,
}

impl Add for Rank {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            cost: self.cost.saturating_add(other.cost),
            distance_to_goal: self.distance_to_goal + other.distance_to_goal,
            tile: self.tile + other.tile,
        }
    }
}

impl Zero for Rank {
    fn zero() -> Self {
        Self::default()
    }

    fn is_zero(&self) -> bool {
        *self == Self::zero()
    }
}
