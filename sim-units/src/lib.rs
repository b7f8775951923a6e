#![doc = include_str!("../README.md")]

mod classic;
mod data;
mod fighter;
mod kind;
mod names;
mod patrol;
mod recruit;
mod registry;
mod stats;
mod support;
mod targeting;

pub use data::{KindError, KindProblem, KindSpec, Movement, Rank};
pub use fighter::Fighter;
pub use kind::Kind;
pub use names::{plain_name, seen_name};
pub use recruit::{Parameter, Recruit};
pub use registry::{NameTaken, Registry};
pub use stats::Stats;
pub use targeting::{Chain, IN_VISION, choose};
