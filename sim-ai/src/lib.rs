//! Deterministic, explainable decision tools for grid games.

pub mod autocast;
pub mod chain;
pub mod danger;
pub mod geometry;
pub mod strategy;
pub mod weighted;
pub mod path;
pub mod tree;

pub use sim_core::{Direction, IntVector2D, Layer, Layers};
