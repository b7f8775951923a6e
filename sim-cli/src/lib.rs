#![doc = include_str!("../README.md")]

mod batch;
mod catalogue;
mod check;
mod cli;
mod dump;
mod error;
mod explain;
mod html;
mod input;
mod matchup;
mod options;
mod output;
mod run;
mod scenario;
mod stats;
mod text;
mod watch;

pub use cli::{Status, execute, main};
pub use error::Error;
pub use input::{InputFormat, Source};
pub use scenario::Scenario;
