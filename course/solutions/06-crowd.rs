//! A filter for a splash weapon. It keeps the candidates with the most enemies within one tile of
//! them, a diagonal counting as one.

mod check;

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
        candidates.keep_highest(|candidate| {
            let tile = candidate.position();
            all.iter().filter(|other| other.position().chebyshev_distance(tile) <= 1).count()
        });
    }
}
