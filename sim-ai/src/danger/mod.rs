//! Danger maps: when each tile will be hit, and how to get away in time.
//!
//! Time is counted in ticks from now, which is tick 0. Implement [`Hazard`] for your bombs, build
//! a [`DangerMap`] whenever they change, and ask an [`EscapeSearch`] for the way out.
//!
//! ```
//! use sim_ai::danger::{DangerMap, EscapeSearch, Hazard};
//! use sim_ai::{IntVector2D, geometry::Neighbourhood};
//!
//! struct Mine { x: i32, fuse: u32 }
//!
//! impl Hazard for Mine {
//!     fn fuse(&self) -> u32 { self.fuse }
//!     fn trigger(&self) -> Option<IntVector2D> { Some([self.x, 0].into()) }
//!     fn blast(&self, _: &(), _: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
//!         (self.x - 1..=self.x + 1).map(|x| [x, 0].into()).collect()
//!     }
//! }
//!
//! // The second mine has a long fuse, but it lies in the blast of the first.
//! let danger = DangerMap::new(&[Mine { x: 1, fuse: 4 }, Mine { x: 2, fuse: 90 }], &());
//! assert_eq!(danger.next_hit([3, 0], 0), Some(4));
//! assert_eq!(danger.explain([3, 0]), "tick 4: hazard 1, set off by 0\n");
//!
//! let corridor = |tile: IntVector2D| tile.y == 0 && tile.x >= 0;
//! let walker = EscapeSearch::new(Neighbourhood::Four);
//! let escape = walker.find([2, 0], &danger, corridor).unwrap();
//! assert_eq!(escape.to_string(), "(3, 0) at tick 1, (4, 0) at tick 2");
//! assert_eq!(walker.ticks_per_step(3).find([2, 0], &danger, corridor), None);
//! ```

mod escape;
mod hazard;
mod least_harm;
mod map;
mod search;
#[cfg(test)]
mod tests;

pub use escape::{Escape, Step};
pub use hazard::Hazard;
pub use least_harm::LeastHarm;
pub use map::{DangerMap, Detonation, Hit};
pub use search::EscapeSearch;
