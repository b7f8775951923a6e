//! A bounded map in flat lists.

use std::collections::{BTreeMap, btree_map::Entry};
use std::iter;
use std::num::NonZeroU32;

use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood};
use crate::search::Steps;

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

/// The directions whose bits are set, in order.
#[inline(always)]
pub(super) fn directions(mut bits: u8) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let direction = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(direction)
    })
}

impl Terrain {
    pub(super) fn new(
        neighbourhood: Neighbourhood,
        bounds: Bounds,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Self {
        let allowed = std::array::from_fn(|around| {
            let cost_of = |tile| (around as u8 & neighbourhood.bit_of(tile) != 0).then_some(1);
            neighbourhood
                .priced_steps(IntVector2D::ZERO, cost_of)
                .map(|step| 1 << step.direction)
                .sum()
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

    /// The place in the lists of the tile that lies at `offset` from the one at `index`.
    #[inline(always)]
    pub(super) fn beside(&self, index: usize, [dx, dy]: [i32; 2]) -> usize {
        index.wrapping_add_signed(dy as isize * self.bounds.width as isize + dx as isize)
    }
}

impl Steps for Terrain {
    #[inline(always)]
    fn for_each(&self, tile: IntVector2D, _: IntVector2D, mut visit: impl FnMut(IntVector2D, u64)) {
        let Some(index) = self.bounds.index_of(tile) else { return };
        let offsets = self.neighbourhood.ring();
        for direction in directions(self.allowed[usize::from(self.around[index])]) {
            let cost =
                self.costs[self.beside(index, offsets[direction])].map_or(0, NonZeroU32::get);
            let price = u64::from(cost) * self.neighbourhood.length(direction);
            visit(tile + offsets[direction].into(), price);
        }
    }
}
