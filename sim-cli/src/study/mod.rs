//! Many battles: their tallies and intervals, and the sweeps, duels and searches made of them.

pub(crate) mod arena;
pub(crate) mod army;
pub(crate) mod balance;
pub(crate) mod batch;
mod counts;
mod crew;
mod duel;
mod estimate;
mod intervals;
pub(crate) mod lineup;
pub(crate) mod matchup;
mod outcomes;
pub(crate) mod pecking_order;
mod player;
pub(crate) mod price;
pub(crate) mod sweep;
mod tally;
mod trial;
pub(crate) mod variants;
mod wounds;

pub use batch::Batch;
pub use batch::report::{BatchReport, Length};
pub use batch::rows::{KindRow, LonerRow, TeamRow};
pub use crew::{Alone, Crew};
pub use estimate::Estimate;
pub(crate) use estimate::{EVEN, figure, percent, rounded};
pub use outcomes::{PerOutcome, Stalling};
