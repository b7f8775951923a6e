//! A field's three parts in the search.

use super::{FieldSearch, Flow};
use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::search::{Aim, Ledger, Steps, Way};

/// A cost for each tile of a window. It keeps no ways, since the costs show them.
#[derive(Clone, Debug, Default)]
pub(super) struct Costs {
    window: Bounds,
    limit: u64,
    costs: Vec<u32>,
}

const OUT_OF_REACH: u32 = u32::MAX;

impl Costs {
    pub(super) fn restart(&mut self, window: Bounds, limit: u64) {
        (self.window, self.limit) = (window, limit);
        self.costs.clear();
        self.costs.resize(window.area(), OUT_OF_REACH);
    }

    pub(super) const fn window(&self) -> Bounds {
        self.window
    }

    #[inline]
    pub(super) fn get(&self, tile: IntVector2D) -> Option<u64> {
        let cost = self.costs[self.window.index_of(tile)?];
        (cost != OUT_OF_REACH).then_some(cost.into())
    }
}

impl Ledger for Costs {
    #[inline(always)]
    fn way_to(&mut self, tile: IntVector2D) -> Way {
        Way { cost: self.get(tile).unwrap_or(u64::MAX), from: tile }
    }

    #[inline(always)]
    fn improve(&mut self, tile: IntVector2D, way: Way) -> bool {
        let Some(index) = self.window.index_of(tile) else { return false };
        let is_better = way.cost < self.costs[index].into() && way.cost <= self.limit;
        if is_better {
            self.costs[index] = way.cost as u32;
        }
        is_better
    }
}

impl Aim for FieldSearch {
    const BREAKS_TIES: bool = false;

    #[inline(always)]
    fn estimate(&self, tile: IntVector2D) -> u64 {
        self.walker.map_or(0, |walker| self.neighbourhood.open_length(tile, walker))
    }
}

/// The steps away from the sources.
pub(super) struct Spread<F> {
    pub(super) search: FieldSearch,
    pub(super) flow: Flow,
    pub(super) window: Bounds,
    pub(super) cost_of: F,
}

impl<F: Fn(IntVector2D) -> Option<u32>> Steps for Spread<F> {
    #[inline(always)]
    fn for_each(&self, tile: IntVector2D, _: IntVector2D, mut visit: impl FnMut(IntVector2D, u64)) {
        let FieldSearch { neighbourhood, walker, .. } = self.search;
        // A walker that comes towards the sources takes each step backwards, and so enters `tile`.
        let backwards =
            (self.flow == Flow::Towards).then(|| (self.cost_of)(tile).unwrap_or(1).max(1));
        let cost_of = |next| {
            self.window.index_of(next)?;
            (self.cost_of)(next).or_else(|| backwards.filter(|_| Some(next) == walker))
        };
        for step in neighbourhood.priced_steps(tile, cost_of) {
            let cost = u64::from(backwards.unwrap_or(step.cost));
            visit(step.to, cost * neighbourhood.length(step.direction));
        }
    }
}
