//! Closures as filters.

use sim_core::IntVector2D;

use super::{Candidates, Filter, FilterChain, Role};

#[derive(Clone)]
struct Named<F> {
    name: String,
    role: Role,
    apply: F,
}

impl<T, C: ?Sized, F> Filter<T, C> for Named<F>
where
    F: Fn(&mut Candidates<'_, T>, IntVector2D, &C) + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        &self.name
    }

    fn role(&self) -> Role {
        self.role
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C) {
        (self.apply)(candidates, from, context);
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
        let apply = move |candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C| {
            candidates.keep_if(|candidate| test(candidate, from, context));
        };
        self.then(Named { name: name.into(), role: Role::Excludes, apply })
    }

    /// Adds a stage that keeps those with the lowest `key(candidate, from, context)`.
    /// Wrap the key in [`Reverse`](std::cmp::Reverse) to keep the highest.
    ///
    /// ```
    /// use sim_ai::chain::FilterChain;
    ///
    /// let shortest = FilterChain::new().keep_lowest("shortest", |name: &&str, _, _| name.len());
    /// assert_eq!(shortest.pick([0, 0], &["troll", "imp", "ogre"]), Some(&"imp"));
    /// ```
    #[must_use]
    pub fn keep_lowest<K: Ord>(
        self,
        name: impl Into<String>,
        key: impl Fn(&T, IntVector2D, &C) -> K + Clone + Send + Sync + 'static,
    ) -> Self {
        let apply = move |candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C| {
            candidates.keep_lowest(|candidate| key(candidate, from, context));
        };
        self.then(Named { name: name.into(), role: Role::Ranks, apply })
    }
}
