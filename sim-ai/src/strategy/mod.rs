//! A strategy manager that learns: try each way of playing, keep score, and use the best.
//!
//! ```text
//! pick --> enable --> execute, each frame --> disable
//!   ^                                            |
//!   +--- it is no longer valid, or a new round --+
//! ```
//!
//! Implement [`Strategy`] for each way of playing, and give them to a [`StrategyManager`]. What it
//! learns is its [`Statistics`], which the `serde` feature saves and loads.
//!
//! ```
//! use sim_ai::strategy::{RoundResult, Strategy, StrategyManager};
//!
//! struct Duel { guard_is_up: bool }
//!
//! #[derive(Clone)]
//! struct Stance { name: &'static str, guards: bool }
//!
//! impl Strategy<Duel> for Stance {
//!     fn name(&self) -> &str { self.name }
//!     fn is_valid(&self, _: &Duel) -> bool { true }
//!     fn execute(&mut self, duel: &mut Duel) { duel.guard_is_up = self.guards; }
//! }
//!
//! let mut manager = StrategyManager::new()
//!     .with(Stance { name: "reckless", guards: false })?
//!     .with(Stance { name: "wary", guards: true })?;
//! let mut duel = Duel { guard_is_up: false };
//! for _ in 0..10 {
//!     manager.execute(&mut duel);
//!     manager.record_damage(if duel.guard_is_up { 1 } else { 5 });
//!     let result = if duel.guard_is_up { RoundResult::Win } else { RoundResult::Loss };
//!     manager.end_round(result, &mut duel);
//! }
//!
//! assert_eq!(manager.statistics().record("reckless", None).rounds(), 3);
//! let why = manager.choose(&duel).unwrap().to_string();
//! assert_eq!(why, "wary: it has the best win/loss ratio");
//! # Ok::<(), sim_ai::strategy::DuplicateName>(())
//! ```

mod choice;
mod manager;
mod record;
mod round;
#[cfg(feature = "serde")]
mod saved;
mod statistics;
#[expect(clippy::module_inception, reason = "each file is named for the item in it")]
mod strategy;

pub use choice::{Choice, Reason, Standing, TRIAL_ROUNDS};
pub use manager::{DuplicateName, StrategyManager};
pub use record::{Record, RoundResult};
pub use round::Round;
pub use statistics::Statistics;
pub use strategy::Strategy;
