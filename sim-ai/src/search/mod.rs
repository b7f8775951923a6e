//! The one best-first search. A path, a jump point search and a distance field differ only in the
//! [`Steps`] they take, the [`Aim`] that guides them, and the [`Ledger`] they write in.

mod frontier;

pub(crate) use frontier::Frontier;

use crate::IntVector2D;

/// The cheapest way found so far to a tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub(crate) cost: u64,
    /// The tile before. A start comes from itself.
    pub(crate) from: IntVector2D,
}

/// Where a search writes down what it has found.
pub(crate) trait Ledger {
    /// The way to a tile that it has accepted.
    fn way_to(&mut self, tile: IntVector2D) -> Way;

    /// Takes `way` if it is cheaper than the one it has, and says whether it did.
    fn improve(&mut self, tile: IntVector2D, way: Way) -> bool;
}

/// Where a search can go next.
pub(crate) trait Steps {
    /// Calls `visit` with each tile that follows `tile`, and the cost of going there.
    fn for_each(&self, tile: IntVector2D, from: IntVector2D, visit: impl FnMut(IntVector2D, u64));
}

/// What draws a search on.
pub(crate) trait Aim {
    /// Whether it matters which of two equally promising tiles is explored first.
    const BREAKS_TIES: bool;

    /// At most the cost of the rest of the way. A step may not lower it by more than it costs.
    fn estimate(&self, tile: IntVector2D) -> u64;

    /// Of equally promising tiles the lowest goes first, and then the first in reading order.
    fn tie_break(&self, _tile: IntVector2D) -> u32 {
        0
    }
}

/// A search under way.
pub(crate) struct Search<'a, L, A> {
    pub(crate) frontier: &'a mut Frontier,
    pub(crate) ledger: &'a mut L,
    pub(crate) aim: &'a A,
}

impl<L: Ledger, A: Aim> Search<'_, L, A> {
    /// Adds a tile to start from.
    pub(crate) fn start_at(&mut self, tile: IntVector2D) {
        self.reach(tile, Way { cost: 0, from: tile });
    }

    /// Explores tiles in order of promise: the cost so far plus the estimate. It returns the tile
    /// at which `should_stop(tile, promise)` held, or `None` if the tiles ran out.
    #[inline]
    pub(crate) fn run(
        &mut self,
        steps: &impl Steps,
        mut should_stop: impl FnMut(IntVector2D, u64) -> bool,
    ) -> Option<IntVector2D> {
        while let Some((promise, tile)) = self.frontier.pop(A::BREAKS_TIES) {
            let Way { cost, from } = self.ledger.way_to(tile);
            // A tile waits once for each way found to it, and only the cheapest counts.
            if promise != self.promise(tile, cost) {
                continue;
            }
            if should_stop(tile, promise) {
                return Some(tile);
            }
            steps.for_each(tile, from, |next, price| {
                self.reach(next, Way { cost: cost.saturating_add(price), from: tile });
            });
        }
        None
    }

    #[inline(always)]
    fn reach(&mut self, tile: IntVector2D, way: Way) {
        if self.ledger.improve(tile, way) {
            let (promise, tie_break) = (self.promise(tile, way.cost), self.aim.tie_break(tile));
            self.frontier.push(promise, tie_break, tile, A::BREAKS_TIES);
        }
    }

    #[inline(always)]
    fn promise(&self, tile: IntVector2D, cost: u64) -> u64 {
        cost.saturating_add(self.aim.estimate(tile))
    }
}
