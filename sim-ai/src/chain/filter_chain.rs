//! Filters in a row, for one type of context.

use std::fmt;

use sim_core::IntVector2D;

use super::{BorrowingChain, Filter, Trace};

/// Filters that run in order, each on what the one before it left.
///
/// `T` is your entity and `C` whatever else your filters need, such as the map. When several
/// candidates are left at the end, the first in your list wins. For a context that borrows for
/// one call, in a chain that you store, use a [`BorrowingChain`].
pub struct FilterChain<T, C: ?Sized = ()> {
    filters: BorrowingChain<dyn Filter<T, C>>,
}

impl<T, C: ?Sized> FilterChain<T, C> {
    /// A chain with no filters yet.
    pub fn new() -> Self {
        Self { filters: BorrowingChain::new() }
    }

    /// Adds `filter` as the last stage.
    #[must_use]
    pub fn then(self, filter: impl Filter<T, C> + 'static) -> Self {
        Self { filters: self.filters.then(Box::new(filter)) }
    }

    /// Adds all the stages of `rest` at the end.
    #[must_use]
    pub fn followed_by(self, rest: Self) -> Self {
        Self { filters: self.filters.followed_by(rest.filters) }
    }

    /// The names of the stages, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.filters.stages().map(Filter::name)
    }

    /// The best of `candidates` for a chooser on `from`, with `context` lent to every filter.
    pub fn pick_with<'a>(
        &self,
        from: impl Into<IntVector2D>,
        candidates: &'a [T],
        context: &C,
    ) -> Option<&'a T> {
        self.filters.pick_with(from, candidates, context)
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
        self.filters.pick_index(from, candidates, context, scratch)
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
        self.filters.pick_among(from, all, indices, context)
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
        self.filters.trace(from, candidates, context)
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
