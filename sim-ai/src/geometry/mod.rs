//! Shapes and orders on a grid, shared by the decision tools.

mod diamond;
mod neighbourhood;

pub use diamond::{clockwise_order, diamond_index, diamond_ring};
pub use neighbourhood::Neighbourhood;
pub use sim_core::{AreaError, AttackArea};
