//! A field's three parts in the search.

use super::{FieldSearch, Flow};
use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood};
use crate::search::{Aim, Ledger, Move, Spot, Steps, Way};

/// A cost for each tile of a window. It keeps no ways, since the costs show them.
#[derive(Clone, Debug, Default)]
pub(super) struct Costs {
    window: Bounds,
    /// The least cost past the limit. Every tile starts with it, so no dearer way is recorded.
    too_dear: u32,
    costs: Vec<u32>,
}

impl Costs {
    pub(super) fn restart(&mut self, window: Bounds, limit: u64) {
        (self.window, self.too_dear) = (window, (limit + 1).try_into().unwrap_or(u32::MAX));
        self.costs.clear();
        self.costs.resize(window.area(), self.too_dear);
    }

    pub(super) const fn window(&self) -> Bounds {
        self.window
    }

    #[inline]
    pub(super) fn get(&self, tile: IntVector2D) -> Option<u64> {
        let cost = self.costs[self.window.index_of(tile)?];
        (cost < self.too_dear).then_some(cost.into())
    }
}

impl Ledger for Costs {
    fn corner(&self) -> IntVector2D {
        self.window.corner
    }

    #[inline(always)]
    fn place_of(&mut self, tile: IntVector2D) -> usize {
        self.window.index_inside(tile)
    }

    #[inline(always)]
    fn place_beside(&mut self, spot: Spot, offset: IntVector2D) -> usize {
        self.window.index_beside(spot.place, offset)
    }

    #[inline(always)]
    fn way(&self, place: usize) -> Way {
        Way { cost: self.costs[place].into(), from: IntVector2D::ZERO }
    }

    #[inline(always)]
    fn wants(&self, place: usize, cost: u64) -> bool {
        self.costs.get(place).is_some_and(|&known| cost < known.into())
    }

    #[inline(always)]
    fn record(&mut self, place: usize, way: Way) {
        self.costs[place] = way.cost as u32;
    }
}

impl Aim for FieldSearch {
    const BREAKS_TIES: bool = false;

    #[inline(always)]
    fn estimate(&self, moves: Neighbourhood, tile: IntVector2D) -> u64 {
        self.walker.map_or(0, |walker| moves.open_length(tile, walker))
    }
}

/// The steps away from the sources.
pub(super) struct Spread<F> {
    pub(super) walker: Option<IntVector2D>,
    pub(super) flow: Flow,
    pub(super) window: Bounds,
    pub(super) cost_of: F,
}

impl<F: Fn(IntVector2D) -> Option<u32>> Steps for Spread<F> {
    #[inline(always)]
    fn for_each(
        &self,
        moves: Neighbourhood,
        Spot { tile, .. }: Spot,
        _: IntVector2D,
        mut visit: impl FnMut(Move),
    ) {
        // A walker that comes towards the sources takes each step backwards, and so enters `tile`.
        let backwards =
            (self.flow == Flow::Towards).then(|| (self.cost_of)(tile).unwrap_or(1).max(1));
        let cost_of = |next| {
            self.window.index_of(next)?;
            (self.cost_of)(next).or_else(|| backwards.filter(|_| Some(next) == self.walker))
        };
        moves.for_each_step(
            tile,
            cost_of,
            #[inline(always)]
            |direction, offset, cost| {
                let price = u64::from(backwards.unwrap_or(cost)) * moves.length(direction);
                visit(Move { direction, offset, is_open: true, price });
            },
        );
    }
}
