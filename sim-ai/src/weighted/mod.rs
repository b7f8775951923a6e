//! Weighted targeting: add up every reason to aim at each slot, and take the heaviest.
//!
//! ```text
//! slot           (0, 0)  (1, 0)  (2, 0)
//! pieces              1      10      10
//! contributors        0      -4       0
//! weight              1       6      10  <-- heaviest
//! ```
//!
//! Implement [`Board`] for your own type. A [`Targeter`] then picks a [`Target`], or keeps a
//! [`Lock`] on one for each missile in flight. [`Heaviest`] is the same idea as one stage of a
//! filter chain.
//!
//! ```
//! use sim_ai::IntVector2D;
//! use sim_ai::weighted::{Board, Lock, Lost, Target, Targeter};
//!
//! /// A row of chests. Each is known by its column, and holds some gold.
//! struct Vault { gold: Vec<i64> }
//!
//! impl Board for Vault {
//!     type PieceId = usize;
//!     type Purpose = ();
//!
//!     fn slots(&self) -> impl Iterator<Item = IntVector2D> {
//!         (0..self.gold.len()).filter_map(|chest| self.slot_of(chest))
//!     }
//!     fn pieces_on(&self, slot: IntVector2D) -> impl Iterator<Item = usize> {
//!         std::iter::once(slot.x as usize)
//!     }
//!     fn slot_of(&self, chest: usize) -> Option<IntVector2D> {
//!         Some([chest as i32, 0].into())
//!     }
//!     fn weight(&self, chest: usize, _: &()) -> i64 {
//!         self.gold[chest]
//!     }
//!     fn suits(&self, target: Target<usize>, _: &()) -> bool {
//!         matches!(target, Target::Piece(chest) if self.gold[chest] > 0)
//!     }
//!     fn hp(&self, _: Target<usize>) -> u32 {
//!         1
//!     }
//! }
//!
//! let mut vault = Vault { gold: vec![1, 10, 10] };
//! let targeter = Targeter::new().with_fn("trap", |_: &Vault, _, slots| slots.add([1, 0], -4));
//! let draw = || 0; // In a game: `|| generator.next_u64()`.
//!
//! // One thief empties a chest, so the second goes for the next best.
//! let mut thieves = [Lock::new((), 1), Lock::new((), 1)];
//! targeter.update(&vault, &mut thieves, draw);
//! assert_eq!(thieves[0].target(), Some(Target::Piece(2)));
//! let why = thieves[1].choice().unwrap().to_string();
//! assert_eq!(why, "piece 1 on (1, 0) weighs 6 (pieces +10, trap -4)");
//!
//! vault.gold[2] = 0;
//! targeter.update(&vault, &mut thieves, draw);
//! assert_eq!(thieves[0].lost(), Some(Lost::Unsuitable));
//! assert_eq!(thieves[0].target(), Some(Target::Piece(0)));
//! ```

mod board;
mod choice;
mod claims;
mod contributor;
mod heaviest;
mod lock;
mod targeter;
mod weighing;

pub use board::{Board, Target};
pub use choice::{Choice, Share};
pub use contributor::{Contributor, SlotWeights};
pub use heaviest::Heaviest;
pub use lock::{Lock, Lost};
pub use targeter::Targeter;
