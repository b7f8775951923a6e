//! Kinds defined as data instead of code.

mod custom;
mod define;
mod error;
mod overrides;
mod ranking;
mod spec;
mod tags;
mod unusable;

pub use error::{KindError, KindProblem};
pub use ranking::Rank;
pub(crate) use ranking::Ranking;
pub use spec::KindSpec;
