//! A filter that keeps the candidates with the most enemies within one tile of them.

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

    fn apply(&self, _candidates: &mut Candidates<'_, T>, _from: IntVector2D, _all: &[T]) {
        // TODO: narrow the candidates.
    }
}
