#![doc = include_str!("../README.md")]

pub mod autocast;
pub mod chain;
pub mod danger;
pub mod field;
pub mod geometry;
pub mod path;
mod search;
pub mod sight;
pub mod strategy;
#[cfg(test)]
mod test_maps;
pub mod tree;
pub mod weighted;

pub use sim_core::{Direction, IntVector2D, Layer, Layers};
