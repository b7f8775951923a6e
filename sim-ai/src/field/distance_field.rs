//! The cost of each tile.

use std::fmt;

use super::fill::{Costs, Spread};
use super::{FieldSearch, Flow};
use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::search::{Aim, Frontier, explore, start_at};

/// The cost of the cheapest way between each tile and some sources. A [`FieldSearch`] makes one.
///
/// It takes 4 bytes a tile, so it holds costs up to 4,294,967,294, or up to 748,121 where
/// diagonals cost √2. A tile that costs more is out of reach.
///
/// It prints as a table of costs, with `.` for a tile out of reach.
#[derive(Clone, Debug, Default)]
pub struct DistanceField {
    pub(super) search: FieldSearch,
    pub(super) flow: Flow,
    costs: Costs,
    /// The search stopped after this promise, so the costs of less promising tiles are not final.
    settled_up_to: u64,
    sources: Vec<IntVector2D>,
    frontier: Frontier<u64>,
}

impl DistanceField {
    /// An empty field that can be [refilled](Self::refill) from one source, within bounds no larger
    /// than `bounds`, without ever allocating. It is for a small window: room for the worst case is
    /// over 300 bytes a tile.
    pub fn with_room_for(bounds: Bounds) -> Self {
        let mut field = Self { sources: Vec::with_capacity(1), ..Self::default() };
        field.costs.restart(bounds, 0);
        // A tile waits at most once for each of its neighbours.
        field.frontier.reserve(8 * bounds.area());
        field
    }

    /// Fills the field afresh, in the memory that it already has.
    pub fn refill(
        &mut self,
        search: FieldSearch,
        flow: Flow,
        sources: impl IntoIterator<Item = impl Into<IntVector2D>>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) {
        let FieldSearch { neighbourhood, bounds, limit, walker } = search;
        (self.search, self.flow) = (search, flow);
        self.sources.clear();
        self.sources.extend(sources.into_iter().map(Into::into));

        // Each step costs at least 1, so the limit on cost is one on distance too.
        let window = limit.map_or(bounds, |limit| bounds.near(&self.sources, limit));
        self.costs.restart(window, u64::from(limit.unwrap_or(u32::MAX)) * neighbourhood.unit());
        // Tiles whose costs are less than a step apart cannot lead to each other, so they can be
        // explored in any order. That does not hold for promises with an estimate in them.
        self.frontier
            .restart(window.corner, if walker.is_some() { 1 } else { neighbourhood.unit() });

        let (costs, frontier) = (&mut self.costs, &mut self.frontier);
        for &source in self.sources.iter().filter(|&&source| window.contains(source)) {
            start_at(source, neighbourhood, &search, costs, frontier);
        }
        let (steps, mut enough) = (Spread { walker, flow, window, cost_of }, u64::MAX);
        explore(neighbourhood, &steps, &search, costs, frontier, |tile, promise| {
            if Some(tile) == walker {
                enough = promise;
            }
            promise > enough
        });
        self.settled_up_to = enough;
    }

    /// The cost of `tile`, or `None` if it is out of reach. Where diagonals cost √2 it is rounded
    /// up, so that it is at most `n` for just the tiles that `n` pays for.
    #[inline]
    pub fn cost(&self, tile: impl Into<IntVector2D>) -> Option<u32> {
        let (parts, neighbourhood) = (self.parts(tile.into())?, self.search.neighbourhood);
        let cost =
            if neighbourhood.is_octile() { parts.div_ceil(neighbourhood.unit()) } else { parts };
        Some(cost as u32)
    }

    /// The same with no rounding, to about eight digits.
    pub fn exact_cost(&self, tile: impl Into<IntVector2D>) -> Option<f64> {
        Some(self.parts(tile.into())? as f64 / self.search.neighbourhood.unit() as f64)
    }

    /// The tiles in reach with their costs, in reading order. The sources are among them.
    pub fn tiles(&self) -> impl Iterator<Item = (IntVector2D, u32)> {
        self.costs.window().tiles().filter_map(|tile| Some((tile, self.cost(tile)?)))
    }

    /// The cost of `tile` as the search counts it.
    #[inline]
    pub(super) fn parts(&self, tile: IntVector2D) -> Option<u64> {
        let rest = self.search.estimate(self.search.neighbourhood, tile);
        self.costs.get(tile).filter(|cost| cost + rest <= self.settled_up_to)
    }
}

impl fmt::Display for DistanceField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.tiles().map(|(_, cost)| cost).max().unwrap_or(0).to_string().len();
        let window = self.costs.window();
        for (place, tile) in (1..).zip(window.tiles()) {
            let cell = self.cost(tile).map_or_else(|| ".".to_owned(), |cost| cost.to_string());
            let end = if place % usize::from(window.width) == 0 { '\n' } else { ' ' };
            write!(f, "{cell:>digits$}{end}")?;
        }
        Ok(())
    }
}
