//! Filter chains: pick one target by narrowing the candidates, one rule at a time.
//!
//! ```text
//! everyone --in vision--> 5 --in attack area--> 3 --lowest HP--> 2 --clockwise--> 1
//! ```
//!
//! Implement [`Candidate`] for your own type, then build a [`FilterChain`] from the filters here,
//! from closures, or from your own [`Filter`].

mod borrowing;
mod candidate;
mod candidates;
mod closures;
mod filter;
mod filter_chain;
mod filters;
mod measured;
mod trace;

pub use borrowing::BorrowingChain;
pub use candidate::Candidate;
pub use candidates::Candidates;
pub use closures::{KeepHighest, KeepIf, KeepLowest};
pub use filter::{Filter, Role};
pub use filter_chain::FilterChain;
pub use filters::{
    Clockwise, HighestHp, InArea, InVision, LayerFirst, LowestHp, Nearest, OnLayers,
};
pub use measured::{ClockwiseOnHexes, FarthestBy, InRange, InSight, NearestBy};
pub use trace::{Stage, Trace};
