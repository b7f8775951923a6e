//! How a battle ends.

use derive_more::Display;

use crate::{TeamId, UnitId};

/// Those who win or lose together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// A team.
    Team(TeamId),
    /// A unit with no team.
    Unit(UnitId),
}

/// The four ways a battle ends, in the order in which they are tested.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
pub enum Outcome {
    /// One side is left unbeaten.
    #[display("victory")]
    Victory(Side),
    /// No side is left.
    #[display("draw")]
    Draw,
    /// The whole state has come round again, so nothing new can ever happen.
    #[display("stalemate")]
    Stalemate {
        /// How many frames it takes to come round.
        period: u64,
    },
    /// The frame limit came first.
    #[display("timeout")]
    Timeout,
}
