#![doc = include_str!("../README.md")]

mod cli;
mod error;
mod render;
mod scenario;
mod story;
mod study;
mod words;

pub use cli::{Status, execute, main};
pub use error::Error;
pub use scenario::Scenario;
pub use scenario::input::{Files, InputFormat, Source};
