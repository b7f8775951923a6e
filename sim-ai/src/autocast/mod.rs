//! Autocast without polling: casters subscribe to events, and sleep until one is near.
//!
//! ```text
//! . . . . . . .
//! . d d d d d .     C: the caster
//! . d c c c d .     c: it can cast here
//! . d c C c d .     d: it notices an event here, and has to walk
//! ```
//!
//! ```
//! use sim_ai::autocast::{Answer, Dispatcher, Event, Policy, Spellbook, Subscription};
//!
//! struct Village { burning: Vec<&'static str> }
//!
//! impl Spellbook<&'static str, &'static str> for Village {
//!     fn has_effect(&self, event: &Event<&str, &str>) -> bool {
//!         !self.burning.contains(&event.target)
//!     }
//!
//!     fn answer(&mut self, event: &Event<&str, &str>, answer: Answer<&str>) -> Option<Event<&'static str, &'static str>> {
//!         if answer.in_casting_range {
//!             self.burning.retain(|&house| house != event.target);
//!         }
//!         None
//!     }
//! }
//!
//! let mut dispatcher = Dispatcher::new(Policy::Nearest);
//! let fires = Subscription { topic: "fire", detection_range: 6, casting_range: 2 };
//! dispatcher.subscribe("far wizard", [5, 0], fires);
//! dispatcher.subscribe("near wizard", [1, 1], fires);
//!
//! let mut village = Village { burning: vec!["mill"] };
//! dispatcher.publish(Event { topic: "fire", target: "mill", at: [0, 0].into() });
//! let reports = dispatcher.dispatch(&mut village);
//! assert_eq!(reports[0].verdict.to_string(), "near wizard casts, of 2 in range");
//! assert!(village.burning.is_empty());
//! ```

mod coverage;
mod dispatcher;
mod event;
mod rules;
#[cfg(feature = "serde")]
mod saved;

pub use dispatcher::{Dispatcher, Subscription};
pub use event::{Answer, Event, Report, Spellbook, Verdict};
pub use rules::Policy;

/// The dispatcher only looks things up, and never goes through a table in hash order.
#[expect(clippy::disallowed_types, reason = "never iterated, and it keeps its memory when cleared")]
type Lookup<K, V> = std::collections::HashMap<K, V, rustc_hash::FxBuildHasher>;
