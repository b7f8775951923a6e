//! Filters in a row.

use std::fmt;

use sim_core::IntVector2D;

use super::{Candidates, Filter, Role, Stage, Trace};

/// Filters that run in order, each on what the one before it left.
///
/// `T` is your entity and `C` whatever else your filters need, such as the map. When several
/// candidates are left at the end, the first in your list wins.
pub struct FilterChain<T, C: ?Sized = ()> {
    filters: Vec<(Role, Box<dyn Filter<T, C>>)>,
}

impl<T, C: ?Sized> FilterChain<T, C> {
    /// A chain with no filters yet.
    pub fn new() -> Self {
        Self { filters: Vec::new() }
    }

    /// Adds `filter` as the last stage.
    #[must_use]
    pub fn then(mut self, filter: impl Filter<T, C> + 'static) -> Self {
        self.filters.push((filter.role(), Box::new(filter)));
        self
    }

    /// Adds all the stages of `rest` at the end.
    #[must_use]
    pub fn followed_by(mut self, rest: Self) -> Self {
        self.filters.extend(rest.filters);
        self
    }

    /// The names of the stages, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.filters.iter().map(|(_, filter)| filter.name())
    }

    /// The best of `candidates` for a chooser on `from`, with `context` lent to every filter.
    pub fn pick_with<'a>(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &'a [T],
        context: &C,
    ) -> Option<&'a T> {
        self.pick_index(from, candidates, context, &mut Vec::new()).map(|index| &candidates[index])
    }

    /// The index of the best candidate, so that you can go on to change it.
    /// It allocates nothing if you keep `scratch` from one call to the next.
    #[inline(always)]
    pub fn pick_index(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &[T],
        context: &C,
        scratch: &mut Vec<usize>,
    ) -> Option<usize> {
        self.run(from.into(), Candidates::new(candidates, scratch), context, |_, _| {})
    }

    /// The same, among only those of `all` whose `indices` your own spatial query has found.
    /// The list is used for rough work, and a full tie goes to the earliest in it.
    ///
    /// ```
    /// use sim_ai::chain::FilterChain;
    ///
    /// let weakest = FilterChain::new().keep_lowest("weakest", |hp: &u32, _, _| *hp);
    /// assert_eq!(weakest.pick_among([0, 0], &[1, 8, 5], &mut [1, 2], &()), Some(2));
    /// ```
    ///
    /// # Panics
    ///
    /// If a filter looks at an index that is beyond `all`.
    pub fn pick_among(
        &self,
        from: impl Into<IntVector2D>,
        all: &[T],
        indices: &mut [usize],
        context: &C,
    ) -> Option<usize> {
        self.run(from.into(), Candidates::among(all, indices), context, |_, _| {})
    }

    /// Picks, and reports who was left after each stage that ran.
    ///
    /// ```
    /// use sim_ai::chain::FilterChain;
    ///
    /// let chain = FilterChain::new()
    ///     .keep_if("even", |n: &u32, _, _| n % 2 == 0)
    ///     .keep_lowest("smallest", |n, _, _| *n);
    /// let trace = chain.trace([0, 0], &[8, 3, 4], &());
    /// assert_eq!(trace.picked, Some(2));
    /// assert_eq!(trace.to_string(), "even: [0, 2]\nsmallest: [2]\n");
    /// ```
    pub fn trace(&self, from: impl Into<IntVector2D>, candidates: &[T], context: &C) -> Trace {
        let (mut stages, mut scratch) = (Vec::new(), Vec::new());
        let candidates = Candidates::new(candidates, &mut scratch);
        let picked = self.run(from.into(), candidates, context, |filter, left| {
            stages.push(Stage { name: filter.name().to_owned(), left: left.to_vec() });
        });
        Trace { stages, picked }
    }

    /// Picking and tracing share this loop. An empty `after_stage` compiles to nothing.
    #[inline(always)]
    fn run(
        &self,
        from: IntVector2D,
        mut candidates: Candidates<'_, T>,
        context: &C,
        mut after_stage: impl FnMut(&dyn Filter<T, C>, &[usize]),
    ) -> Option<usize> {
        for (role, filter) in &self.filters {
            match (candidates.indices().len(), role) {
                (0, _) => return None,
                (1, Role::Ranks) => continue,
                _ => filter.apply(&mut candidates, from, context),
            }
            after_stage(filter.as_ref(), candidates.indices());
        }
        candidates.indices().first().copied()
    }
}

impl<T> FilterChain<T> {
    /// The best of `candidates` for a chooser on `from`, or `None` if all were excluded.
    pub fn pick<'a>(&self, from: impl Into<IntVector2D>, candidates: &'a [T]) -> Option<&'a T> {
        self.pick_with(from, candidates, &())
    }
}

// Deriving these three would demand that `T` and `C` have the trait too.

impl<T, C: ?Sized> Clone for FilterChain<T, C> {
    fn clone(&self) -> Self {
        Self { filters: self.filters.clone() }
    }
}

impl<T, C: ?Sized> Default for FilterChain<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T, C: ?Sized> fmt::Debug for FilterChain<T, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
