//! How a battle ends.

use std::fmt::Debug;

use derive_more::Display;
use dyn_clone::DynClone;

use crate::{SimulationManager, TeamId, UnitId};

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
    /// One team has met an [`Ending`], or one side is left unbeaten.
    #[display("victory")]
    Victory(Side),
    /// Several teams have met one at once, or no side is left.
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

/// A way for a team to win other than by outlasting everyone, such as by holding out for a time.
///
/// It is asked before the first frame and after each. It remembers nothing, so it cannot hide any
/// state from the proof of a stalemate.
pub trait Ending: DynClone + Debug + Send {
    /// Who wins by it.
    fn team(&self) -> TeamId;

    /// Whether it is met now.
    fn is_met(&self, battle: &SimulationManager) -> bool;

    /// The frame at which time alone could meet it. Until then nothing is a stalemate.
    fn deadline(&self) -> Option<u64>;
}

dyn_clone::clone_trait_object!(Ending);
