//! Shapes and orders on a grid, shared by the decision tools.

mod area;
mod diamond;

pub use area::{AreaError, AttackArea};
pub use diamond::{clockwise_order, diamond_index, diamond_ring};
