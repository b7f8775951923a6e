#![doc = include_str!("../README.md")]

mod classic;
mod data;
mod fighter;
mod kind;
mod patrol;
mod recruit;
mod registry;
mod stats;
mod support;
mod targeting;

pub use data::{KindError, KindProblem, KindSpec, Movement, Rank};
pub use fighter::Fighter;
pub use kind::Kind;
pub use recruit::{Parameter, Recruit};
pub use registry::{NameTaken, Registry, plain_name};
pub use stats::Stats;
pub use targeting::{Chain, IN_VISION, choose};
