//! Kinds defined as data instead of code.

mod custom;
mod define;
mod error;
mod overrides;
mod spec;

pub use error::{KindError, KindProblem};
pub use spec::{KindSpec, Movement, Rank};
