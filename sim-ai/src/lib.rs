#![doc = include_str!("../README.md")]

pub mod autocast;
pub mod chain;
pub mod danger;
pub mod geometry;
pub mod path;
pub mod strategy;
pub mod tree;
pub mod weighted;

pub use sim_core::{Direction, IntVector2D, Layer, Layers};
