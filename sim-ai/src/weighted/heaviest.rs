//! Weights as one stage of a filter chain.

use std::fmt;

use sim_core::IntVector2D;

use crate::chain::{Candidates, Filter, Role};

/// Keeps the candidates with the greatest weight. It draws no lots: ties go to the next stage.
///
/// ```
/// use sim_ai::{chain::FilterChain, weighted::Heaviest};
///
/// struct Enemy { kind: &'static str, hp: u32 }
///
/// let weight = |enemy: &Enemy| if enemy.kind == "tank" { 3 } else { 1 };
/// let chain = FilterChain::new()
///     .then(Heaviest::new("prefer tanks", weight))
///     .keep_lowest("weakest", |enemy, _, _| enemy.hp);
/// let enemies = [("marine", 5), ("tank", 80), ("tank", 40)].map(|(kind, hp)| Enemy { kind, hp });
/// let trace = chain.trace([0, 0], &enemies, &());
/// assert_eq!(trace.to_string(), "prefer tanks: [1, 2]\nweakest: [2]\n");
/// ```
#[derive(Clone)]
pub struct Heaviest<F> {
    name: String,
    weight: F,
}

impl<F> Heaviest<F> {
    /// A stage that a trace calls `name`. A negative weight ranks low, but excludes no one.
    pub fn new<T>(name: impl Into<String>, weight: F) -> Self
    where
        F: Fn(&T) -> i64,
    {
        Self { name: name.into(), weight }
    }
}

impl<T, C: ?Sized, F> Filter<T, C> for Heaviest<F>
where
    F: Fn(&T) -> i64 + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        &self.name
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, _: &C) {
        candidates.keep_highest(&self.weight);
    }
}

impl<F> fmt::Debug for Heaviest<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Heaviest").field("name", &self.name).finish_non_exhaustive()
    }
}
