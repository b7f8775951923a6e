//! Filters in a row, of any one type.

use std::fmt;

use dyn_clone::DynClone;
use sim_core::IntVector2D;

use super::{Candidates, Filter, Role, Stage, Trace};

/// A chain that can be stored, and still take a context that borrows for one call.
///
/// A [`FilterChain<T, View<'a>>`](super::FilterChain) is tied to one `'a`. This one names the type
/// of its stages instead, so that they can be filters for every `'a`. It picks in the same way.
///
/// ```
/// use sim_ai::chain::{BorrowingChain, Filter, KeepIf, KeepLowest};
///
/// struct View<'a> { hidden: &'a [u32] }
/// struct Archer { eyes: BorrowingChain<dyn for<'a> Filter<u32, View<'a>>> }
///
/// let archer = Archer {
///     eyes: BorrowingChain::<dyn for<'a> Filter<u32, View<'a>>>::new()
///         .then(Box::new(KeepIf("seen", |id: &u32, _, view: &View<'_>| !view.hidden.contains(id))))
///         .then(Box::new(KeepLowest("first", |id: &u32, _, _: &View<'_>| *id))),
/// };
/// for (hidden, picked) in [(vec![1], 2), (vec![1, 2], 3)] {
///     assert_eq!(archer.eyes.pick_with([0, 0], &[3, 2, 1], &View { hidden: &hidden }), Some(&picked));
/// }
/// ```
pub struct BorrowingChain<F: ?Sized> {
    filters: Vec<(Role, Box<F>)>,
    /// If no filter excludes, a lone candidate wins without a contest.
    only_ranks: bool,
}

impl<F: ?Sized> BorrowingChain<F> {
    /// A chain with no filters yet.
    pub fn new() -> Self {
        Self { filters: Vec::new(), only_ranks: true }
    }

    /// Adds `filter` as the last stage.
    #[must_use]
    pub fn then<T, C: ?Sized>(mut self, filter: Box<F>) -> Self
    where
        F: Filter<T, C>,
    {
        self.only_ranks &= filter.role() == Role::Ranks;
        self.filters.push((filter.role(), filter));
        self
    }

    /// Adds all the stages of `rest` at the end.
    #[must_use]
    pub fn followed_by(mut self, rest: Self) -> Self {
        self.only_ranks &= rest.only_ranks;
        self.filters.extend(rest.filters);
        self
    }

    /// The stages, in order.
    pub fn stages(&self) -> impl Iterator<Item = &F> {
        self.filters.iter().map(|(_, filter)| filter.as_ref())
    }

    /// See [`FilterChain::pick_with`](super::FilterChain::pick_with).
    pub fn pick_with<'a, T, C: ?Sized>(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &'a [T],
        context: &C,
    ) -> Option<&'a T>
    where
        F: Filter<T, C>,
    {
        self.pick_index(from, candidates, context, &mut Vec::new()).map(|index| &candidates[index])
    }

    /// See [`FilterChain::pick_index`](super::FilterChain::pick_index).
    #[inline(always)]
    pub fn pick_index<T, C: ?Sized>(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &[T],
        context: &C,
        scratch: &mut Vec<usize>,
    ) -> Option<usize>
    where
        F: Filter<T, C>,
    {
        if self.only_ranks && candidates.len() == 1 {
            return Some(0);
        }
        self.run(from.into(), Candidates::new(candidates, scratch), context, |_, _| {})
    }

    /// See [`FilterChain::pick_among`](super::FilterChain::pick_among).
    pub fn pick_among<T, C: ?Sized>(
        &self,
        from: impl Into<IntVector2D>,
        all: &[T],
        indices: &mut [usize],
        context: &C,
    ) -> Option<usize>
    where
        F: Filter<T, C>,
    {
        self.run(from.into(), Candidates::among(all, indices), context, |_, _| {})
    }

    /// See [`FilterChain::trace`](super::FilterChain::trace).
    pub fn trace<T, C: ?Sized>(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &[T],
        context: &C,
    ) -> Trace
    where
        F: Filter<T, C>,
    {
        let (mut stages, mut scratch) = (Vec::new(), Vec::new());
        let candidates = Candidates::new(candidates, &mut scratch);
        let picked = self.run(from.into(), candidates, context, |filter, left| {
            stages.push(Stage { name: filter.name().to_owned(), left: left.to_vec() });
        });
        Trace { stages, picked }
    }

    /// Picking and tracing share this loop. An empty `after_stage` compiles to nothing.
    #[inline(always)]
    fn run<T, C: ?Sized>(
        &self,
        from: IntVector2D,
        mut candidates: Candidates<'_, T>,
        context: &C,
        mut after_stage: impl FnMut(&F, &[usize]),
    ) -> Option<usize>
    where
        F: Filter<T, C>,
    {
        for (role, filter) in &self.filters {
            match (candidates.indices().len(), role) {
                (0, _) => return None,
                (1, Role::Ranks) => continue,
                _ => filter.apply(&mut candidates, from, context),
            }
            after_stage(filter, candidates.indices());
        }
        candidates.indices().first().copied()
    }
}

// Deriving these three would demand that `F` have the trait too.

impl<F: ?Sized + DynClone> Clone for BorrowingChain<F> {
    fn clone(&self) -> Self {
        let copy = |(role, filter): &(Role, Box<F>)| (*role, dyn_clone::clone_box(filter.as_ref()));
        Self { filters: self.filters.iter().map(copy).collect(), ..*self }
    }
}

impl<F: ?Sized> Default for BorrowingChain<F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F: ?Sized> fmt::Debug for BorrowingChain<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.filters.iter().map(|(role, _)| role)).finish()
    }
}
