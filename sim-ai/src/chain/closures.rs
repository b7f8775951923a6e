//! Closures as filters.

use sim_core::IntVector2D;

use super::{Candidates, Filter, FilterChain, Role};

/// The stage that [`FilterChain::keep_if`] adds: a name and a test.
#[derive(Clone, Copy, Debug)]
pub struct KeepIf<N, F>(pub N, pub F);

impl<T, C: ?Sized, N, F> Filter<T, C> for KeepIf<N, F>
where
    N: AsRef<str> + Clone + Send + Sync,
    F: Fn(&T, IntVector2D, &C) -> bool + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        self.0.as_ref()
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C) {
        candidates.keep_if(|candidate| (self.1)(candidate, from, context));
    }
}

/// The stage that [`FilterChain::keep_lowest`] adds: a name and a key.
#[derive(Clone, Copy, Debug)]
pub struct KeepLowest<N, F>(pub N, pub F);

impl<T, C: ?Sized, K: PartialOrd, N, F> Filter<T, C> for KeepLowest<N, F>
where
    N: AsRef<str> + Clone + Send + Sync,
    F: Fn(&T, IntVector2D, &C) -> K + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        self.0.as_ref()
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C) {
        candidates.keep_lowest(|candidate| (self.1)(candidate, from, context));
    }
}

/// The stage that [`FilterChain::keep_highest`] adds: a name and a key.
#[derive(Clone, Copy, Debug)]
pub struct KeepHighest<N, F>(pub N, pub F);

impl<T, C: ?Sized, K: PartialOrd, N, F> Filter<T, C> for KeepHighest<N, F>
where
    N: AsRef<str> + Clone + Send + Sync,
    F: Fn(&T, IntVector2D, &C) -> K + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        self.0.as_ref()
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C) {
        candidates.keep_highest(|candidate| (self.1)(candidate, from, context));
    }
}

impl<T, C: ?Sized> FilterChain<T, C> {
    /// Adds a stage that keeps those for which `test(candidate, from, context)` holds.
    ///
    /// The context is lent for each pick, so it can change between picks. Here a wall goes up:
    ///
    /// ```
    /// use sim_ai::{IntVector2D, chain::FilterChain};
    ///
    /// struct Orc { x: i32 }
    /// struct Corridor { walls: Vec<i32> }
    ///
    /// let chain = FilterChain::new().keep_if(
    ///     "not behind a wall",
    ///     |orc: &Orc, from: IntVector2D, map: &Corridor| {
    ///         !map.walls.iter().any(|wall| (from.x..orc.x).contains(wall))
    ///     },
    /// );
    /// let (orcs, mut map) = ([Orc { x: 5 }], Corridor { walls: vec![] });
    /// assert!(chain.pick_with([0, 0], &orcs, &map).is_some());
    /// map.walls.push(3);
    /// assert!(chain.pick_with([0, 0], &orcs, &map).is_none());
    /// ```
    #[must_use]
    pub fn keep_if(
        self,
        name: impl Into<String>,
        test: impl Fn(&T, IntVector2D, &C) -> bool + Clone + Send + Sync + 'static,
    ) -> Self {
        self.then(KeepIf(name.into(), test))
    }

    /// Adds a stage that keeps those with the lowest `key(candidate, from, context)`.
    /// The key may be a float, and NaN comes last.
    ///
    /// ```
    /// use sim_ai::chain::FilterChain;
    ///
    /// let shortest = FilterChain::new().keep_lowest("shortest", |name: &&str, _, _| name.len());
    /// assert_eq!(shortest.pick([0, 0], &["troll", "imp", "ogre"]), Some(&"imp"));
    /// ```
    #[must_use]
    pub fn keep_lowest<K: PartialOrd>(
        self,
        name: impl Into<String>,
        key: impl Fn(&T, IntVector2D, &C) -> K + Clone + Send + Sync + 'static,
    ) -> Self {
        self.then(KeepLowest(name.into(), key))
    }

    /// The same for the highest `key`. NaN comes last here too.
    ///
    /// ```
    /// use sim_ai::chain::FilterChain;
    ///
    /// let worst = FilterChain::new().keep_highest("threat", |threat: &f32, _, _| *threat);
    /// assert_eq!(worst.pick([0, 0], &[f32::NAN, 0.5, 2.5, -1.0]), Some(&2.5));
    /// ```
    #[must_use]
    pub fn keep_highest<K: PartialOrd>(
        self,
        name: impl Into<String>,
        key: impl Fn(&T, IntVector2D, &C) -> K + Clone + Send + Sync + 'static,
    ) -> Self {
        self.then(KeepHighest(name.into(), key))
    }
}
