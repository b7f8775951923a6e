//! A filter that keeps the candidates with the most enemies within one tile of them.

mod check;

use std::cmp::Reverse;

use sim_ai::IntVector2D;
use sim_ai::chain::{Candidate, Candidates, Filter, Role};

#[derive(Clone)]
struct InACrowd;

/// The context is the list of all the enemies.
impl<T: Candidate> Filter<T, [T]> for InACrowd {
    fn name(&self) -> &str {
        "in a crowd"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, all: &[T]) {
        candidates.keep_lowest(|candidate| {
            let is_near =
                |other: &&T| other.position().chebyshev_distance(candidate.position()) <= 1;
            Reverse(all.iter().filter(is_near).count())
        });
    }
}
