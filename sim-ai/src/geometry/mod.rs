//! Shapes and orders on a grid, shared by the decision tools.

mod area;
mod diamond;
mod neighbourhood;

pub use area::{AreaError, AttackArea};
pub use diamond::{clockwise_order, diamond_index, diamond_ring};
pub use neighbourhood::Neighbourhood;
