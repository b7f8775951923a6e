//! Who sees what: a line of sight between two tiles, and the field of view from one.
//!
//! Your map is a closure that says whether a tile blocks sight.
//!
//! ```
//! use sim_ai::sight::{Vision, line_of_sight, obstacle};
//! use sim_ai::{IntVector2D, geometry::Measure};
//!
//! let is_pillar = |tile| tile == IntVector2D::new(2, 0);
//! assert!(line_of_sight([0, 0], [2, 0], is_pillar));
//! assert!(!line_of_sight([0, 0], [4, 0], is_pillar));
//! assert_eq!(obstacle([0, 0], [4, 0], is_pillar), Some([2, 0].into()));
//!
//! let seen = Vision::new(Measure::Chebyshev, 3).field_of_view([0, 0], is_pillar);
//! assert_eq!(seen.len(), 7 * 7 - 1);
//! assert!(!seen.contains(&[3, 0].into()));
//! ```

mod line;
mod shadows;
#[cfg(test)]
mod tests;
mod vision;

pub use line::{line_of_sight, obstacle};
pub use vision::Vision;
