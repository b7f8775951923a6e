//! One stage of a chain.

use dyn_clone::DynClone;
use sim_core::IntVector2D;

use super::Candidates;

/// What a filter is for, which tells the chain when it may be skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It rules candidates out, and may leave none. It runs even on the last one.
    Excludes,
    /// It keeps the best, and so at least one. It is skipped when only one is left.
    Ranks,
}

/// One rule for narrowing candidates of type `T`, given the caller's context `C`.
///
/// ```
/// use sim_ai::IntVector2D;
/// use sim_ai::chain::{Candidates, Filter, FilterChain, Role};
///
/// struct Chest { gold: u32 }
///
/// #[derive(Clone)]
/// struct Richest;
///
/// impl Filter<Chest> for Richest {
///     fn name(&self) -> &str { "richest" }
///     fn role(&self) -> Role { Role::Ranks }
///     fn apply(&self, chests: &mut Candidates<'_, Chest>, _from: IntVector2D, _context: &()) {
///         chests.keep_highest(|chest| chest.gold);
///     }
/// }
///
/// let chests = [Chest { gold: 3 }, Chest { gold: 9 }];
/// assert_eq!(FilterChain::new().then(Richest).pick([0, 0], &chests).unwrap().gold, 9);
/// ```
pub trait Filter<T, C: ?Sized = ()>: DynClone + Send + Sync {
    /// What a trace calls this stage.
    fn name(&self) -> &str;

    /// Whether it excludes or ranks.
    fn role(&self) -> Role;

    /// Narrows `candidates` for a chooser that stands on `from`.
    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C);
}

dyn_clone::clone_trait_object!(<T, C> Filter<T, C> where C: ?Sized);
