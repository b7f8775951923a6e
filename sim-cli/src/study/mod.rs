//! Playing many battles and measuring them, for `batch` and `matchup`.

pub(crate) mod batch;
mod intervals;
pub(crate) mod matchup;
mod player;
mod tally;
mod wounds;

pub(crate) use intervals::{Estimate, Mean, Ratio};
pub(crate) use player::{BattleResult, MILLION, Player};
pub(crate) use tally::Counts;
