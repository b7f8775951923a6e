//! The engine of a deterministic grid battle simulator.

mod layer;
mod vector;

pub use layer::{Layer, Layers};
pub use vector::{Direction, IntVector2D};
