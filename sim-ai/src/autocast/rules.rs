//! How a dispatcher measures and ranks its casters.

use std::cmp::Ordering;

use crate::IntVector2D;
use crate::chain::Clockwise;
use crate::geometry::Measure;

/// Which of the free casters in range answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Policy {
    /// The one that subscribed first.
    FirstSubscribed,
    /// The nearest, by default by Manhattan distance; then the first clockwise from straight up as
    /// seen from the event; then by [`Spellbook::break_tie`](super::Spellbook::break_tie); then the
    /// one that subscribed first.
    Nearest,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Rules {
    pub(super) policy: Policy,
    pub(super) clockwise: Clockwise,
    pub(super) ranges: Measure,
    pub(super) nearness: Measure,
}

impl Rules {
    pub(super) const fn new(policy: Policy) -> Self {
        let (ranges, nearness) = (Measure::Chebyshev, Measure::Manhattan);
        Self { policy, clockwise: Clockwise::YDown, ranges, nearness }
    }

    /// Orders casters on `a` and `b` for an event on `at`. `break_tie` orders two on one tile.
    pub(super) fn rank(
        self,
        [a, b]: [IntVector2D; 2],
        at: IntVector2D,
        break_tie: impl FnOnce() -> Ordering,
    ) -> Ordering {
        match self.policy {
            Policy::FirstSubscribed => Ordering::Equal,
            Policy::Nearest => (self.nearness.key(at, a).cmp(&self.nearness.key(at, b)))
                .then_with(|| self.clockwise.order(a - at, b - at))
                .then_with(break_tie),
        }
    }
}
