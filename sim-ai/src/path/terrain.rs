//! A bounded map in flat lists.

use std::collections::{BTreeMap, btree_map::Entry};
use std::num::NonZeroU32;

use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood};
use crate::search::{Move, Spot, Steps};

/// The cost of each tile, and which of its neighbours are open.
#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) neighbourhood: Neighbourhood,
    pub(super) bounds: Bounds,
    costs: Vec<Option<NonZeroU32>>,
    /// For each tile, a bit for each direction in which the neighbour is open.
    pub(super) around: Vec<u8>,
    /// For each value of that byte, the directions in which a walker may step.
    pub(super) allowed: [u8; 256],
    /// How many tiles have each cost.
    census: BTreeMap<u32, usize>,
}

impl Terrain {
    pub(super) fn new(
        neighbourhood: Neighbourhood,
        bounds: Bounds,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Self {
        let allowed = std::array::from_fn(|around| {
            let is_open = |tile| around as u8 & neighbourhood.bit_of(tile) != 0;
            neighbourhood.steps([0, 0], is_open).map(|step| neighbourhood.bit_of(step)).sum()
        });
        let (costs, around) = (vec![None; bounds.area()], vec![0; bounds.area()]);
        let mut terrain =
            Self { neighbourhood, bounds, costs, around, allowed, census: BTreeMap::new() };
        bounds.tiles().for_each(|tile| terrain.set_cost(tile, cost_of(tile)));
        terrain
    }

    #[inline]
    pub(super) fn cost_of(&self, tile: IntVector2D) -> Option<u32> {
        self.costs[self.bounds.index_of(tile)?].map(NonZeroU32::get)
    }

    /// A tile off the map is left as it is.
    pub(super) fn set_cost(&mut self, tile: IntVector2D, cost: Option<u32>) {
        let Some(index) = self.bounds.index_of(tile) else { return };
        let cost = cost.and_then(|cost| NonZeroU32::new(cost.max(1)));
        let old = std::mem::replace(&mut self.costs[index], cost);
        if let Some(cost) = cost {
            *self.census.entry(cost.get()).or_default() += 1;
        }
        if let Some(Entry::Occupied(mut tiles)) = old.map(|old| self.census.entry(old.get())) {
            *tiles.get_mut() -= 1;
            if *tiles.get() == 0 {
                tiles.remove();
            }
        }
        if old.is_some() != cost.is_some() {
            for (direction, &[dx, dy]) in self.neighbourhood.ring().iter().enumerate() {
                let behind = [tile.x.wrapping_sub(dx), tile.y.wrapping_sub(dy)];
                if let Some(index) = self.bounds.index_of(behind) {
                    self.around[index] ^= 1 << direction;
                }
            }
        }
    }

    pub(super) fn cheapest(&self) -> u32 {
        self.census.first_key_value().map_or(1, |(&cost, _)| cost)
    }

    pub(super) fn is_uniform(&self) -> bool {
        self.census.len() <= 1
    }
}

impl Steps for Terrain {
    #[inline(always)]
    fn for_each(
        &self,
        moves: Neighbourhood,
        here: Spot,
        _: IntVector2D,
        mut visit: impl FnMut(Move),
    ) {
        let allowed = self.allowed[usize::from(self.around[here.place])];
        moves.for_each_direction(
            #[inline(always)]
            |direction, offset| {
                // Past the edge of the map this is some other tile's cost, but then it is not used.
                let cost = self.costs.get(self.bounds.index_beside(here.place, offset));
                let price = u64::from(cost.copied().flatten().map_or(0, NonZeroU32::get))
                    * moves.length(direction);
                visit(Move { direction, offset, is_open: allowed >> direction & 1 != 0, price });
            },
        );
    }
}
