#![doc = include_str!("../README.md")]

mod behaviour;
mod classic;
mod data;
mod fighter;
mod kind;
mod map;
mod names;
mod objective;
mod patrol;
mod recruit;
mod registry;
mod support;
mod targeting;

pub use behaviour::{Action, Movement, Rule};
pub use data::{KindError, KindProblem, KindSpec, Rank};
pub use fighter::Fighter;
pub use kind::Kind;
pub use map::{Map, MapError, TerrainKind};
pub use names::{plain_name, seen_name};
pub use objective::{Goal, Objective, Progress};
pub use recruit::{Parameter, Recruit};
pub use registry::{NameTaken, Registry};
pub use sim_core::Stats;
pub use support::{Potency, Spell};
pub use targeting::{Chain, IN_VISION, choose};
