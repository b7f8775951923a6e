//! Distance fields: one search that answers for every tile.
//!
//! A field [towards](FieldSearch::towards) a goal tells any number of walkers their next step.
//! A field [outwards](FieldSearch::outwards) from a walker is its movement range. Your map is a
//! closure that gives the cost of entering a tile, or `None` for a wall.
//!
//! ```
//! use sim_ai::geometry::{Bounds, Neighbourhood};
//! use sim_ai::{IntVector2D, field::FieldSearch};
//!
//! let map = ["..#.", ".~#.", "...."];
//! let cost_of = |tile: IntVector2D| match map[tile.y as usize].as_bytes()[tile.x as usize] {
//!     b'.' => Some(1),
//!     b'~' => Some(5),
//!     _ => None,
//! };
//! let search = FieldSearch::new(Neighbourhood::Four, Bounds::new(4, 3));
//!
//! let to_the_exit = search.towards([[3, 0]], cost_of);
//! assert_eq!(to_the_exit.to_string(), "\
//! 7 8 . 0
//! 6 5 . 1
//! 5 4 3 2
//! ");
//! assert_eq!(to_the_exit.step_towards([1, 0], cost_of), Some([0, 0].into()));
//!
//! let range = search.up_to(2).outwards([[0, 0]], cost_of);
//! assert_eq!(range.tiles().count(), 4);
//! ```

mod distance_field;
mod fill;
mod search;
#[cfg(test)]
mod tests;
mod walking;

pub use distance_field::DistanceField;
pub use search::{FieldSearch, Flow};
