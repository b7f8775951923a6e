#![cfg_attr(feature = "cli", doc = include_str!("../README.md"))]
#![cfg_attr(
    not(feature = "cli"),
    doc = "Scenarios and studies of grid battles, with no access to the system.",
    expect(
        dead_code,
        unused_imports,
        reason = "some of each layer is there only for the commands"
    )
)]

#[cfg(feature = "cli")]
mod cli;
mod error;
mod render;
mod scenario;
mod story;
mod study;
mod words;

#[cfg(feature = "cli")]
pub use cli::{Status, Threads, execute, main};
pub use error::Error;
pub use scenario::Scenario;
pub use scenario::input::{Files, InputFormat, Source};
pub use study::{Alone, Batch, BatchReport, Crew, Estimate};
pub use study::{KindRow, Length, LonerRow, PerOutcome, Stalling, TeamRow};
