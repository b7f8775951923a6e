//! Cheapest paths, by A*.
//!
//! Your map is a closure that gives the cost of entering a tile, or `None` for a wall.
//! A [`PathSearch`] asks it as it goes, so the map can be endless or change at any time.
//! A [`PreparedMap`] asks it once, and is quicker for many searches.
//!
//! ```
//! use sim_ai::{IntVector2D, geometry::Neighbourhood, path::PathSearch};
//!
//! let map = [".b.", ".#.", "..."];
//! let with_boxes_at = |box_cost| move |tile: IntVector2D| {
//!     let row = map.get(usize::try_from(tile.y).ok()?)?;
//!     match row.as_bytes().get(usize::try_from(tile.x).ok()?)? {
//!         b'.' => Some(1),
//!         b'b' => Some(box_cost),
//!         _ => None,
//!     }
//! };
//!
//! let search = PathSearch::new(Neighbourhood::Four, 100);
//! let through = search.find([0, 0], [2, 0], with_boxes_at(3))?;
//! assert_eq!(through.to_string(), "(1, 0) → (2, 0): cost 4, 2 tiles explored");
//! let around = search.find([0, 0], [2, 0], with_boxes_at(9))?;
//! assert_eq!((around.steps.len(), around.cost), (6, 6));
//! # Ok::<(), sim_ai::path::PathError>(())
//! ```

mod goal;
mod jumps;
mod ledgers;
mod outcome;
mod prepared;
mod search;
mod terrain;
#[cfg(test)]
mod tests;
mod turns;

pub use outcome::{Path, PathError};
pub use prepared::PreparedMap;
pub use search::PathSearch;
