//! Shapes, distances and orders on a grid, shared by the decision tools.

mod bounds;
mod diamond;
mod hex;
mod measure;
mod neighbourhood;

pub use bounds::Bounds;
pub use diamond::{clockwise_order, diamond_index, diamond_ring};
pub use hex::HexTop;
pub use measure::Measure;
pub(crate) use measure::offset;
pub use neighbourhood::Neighbourhood;
pub(crate) use neighbourhood::{BESIDE, directions};
pub use sim_core::{AreaError, AttackArea};
