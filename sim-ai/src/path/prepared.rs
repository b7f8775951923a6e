//! A map that is searched many times.

use std::ops::RangeInclusive;

use super::goal::{AnyTile, Goal, OneTile, Ring};
use super::jumps::{Jumping, Jumps};
use super::{Path, PathError, PathSearch, ledgers::Sheet, terrain::Terrain};
use crate::IntVector2D;
use crate::geometry::{Bounds, Measure, Neighbourhood};
use crate::search::Frontier;

/// A copy of a bounded map, laid out for speed, with the memory that its searches reuse.
///
/// It answers as a [`PathSearch`] does that knows the map's cheapest tile. The exception is
/// [`find`](Self::find) while the map [jumps](Self::jumps). A start or goal off the map is
/// [`Unreachable`](PathError::Unreachable).
///
/// It takes 21 bytes a tile, and 16 more once it has jumped.
///
/// ```
/// use sim_ai::geometry::{Bounds, Neighbourhood};
/// use sim_ai::path::{PathError, PreparedMap};
///
/// // A wall down the middle of the map.
/// let mut map = PreparedMap::new(Neighbourhood::Octile, Bounds::new(9, 9), |tile| (tile.x != 4).then_some(1));
/// assert_eq!(map.find([0, 0], [8, 0]), Err(PathError::Unreachable));
///
/// map.set_cost([4, 2], Some(1)); // A door opens.
/// let path = map.find([0, 0], [8, 0])?;
/// assert_eq!(format!("{:.2}", path.exact_cost()), "9.66");
/// # Ok::<(), PathError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PreparedMap {
    terrain: Terrain,
    jumps: Option<Jumps>,
    budget: u32,
    ledger: Sheet,
    frontier: Frontier<u64>,
}

impl PreparedMap {
    /// Asks `cost_of` once about each tile in `bounds`. Its costs are those of a [`PathSearch`].
    pub fn new(
        neighbourhood: Neighbourhood,
        bounds: Bounds,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Self {
        let terrain = Terrain::new(neighbourhood, bounds, cost_of);
        let jumps = if terrain.is_uniform() { Jumps::new(&terrain) } else { None };
        let (ledger, frontier) = (Sheet::new(bounds), Frontier::default());
        Self { terrain, jumps, budget: u32::MAX, ledger, frontier }
    }

    /// Makes each search give up after exploring `budget` tiles. Without it there is no limit.
    #[must_use]
    pub fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// The tiles of the map.
    pub const fn bounds(&self) -> Bounds {
        self.terrain.bounds
    }

    /// The cost of entering `tile`, or `None` for a wall and off the map.
    #[inline]
    pub fn cost_of(&self, tile: impl Into<IntVector2D>) -> Option<u32> {
        self.terrain.cost_of(tile.into())
    }

    /// Changes one tile, and only as much else as depends on it. A tile off the map stays closed.
    pub fn set_cost(&mut self, tile: impl Into<IntVector2D>, cost: Option<u32>) {
        let tile = tile.into();
        let was_open = self.cost_of(tile).is_some();
        self.terrain.set_cost(tile, cost);
        let walls_changed = was_open != self.cost_of(tile).is_some();
        match &mut self.jumps {
            Some(jumps) if walls_changed => jumps.repair(&self.terrain, tile),
            None if self.terrain.is_uniform() => self.jumps = Jumps::new(&self.terrain),
            _ => {}
        }
    }

    /// Whether [`find`](Self::find) explores only jump points. It does while every open tile costs
    /// the same, with four neighbours or with diagonals that cost √2.
    ///
    /// The path is as cheap, but may be another of the cheapest. Between the corners that it rounds
    /// it takes its diagonals first, or with four neighbours its steps north and south.
    pub fn jumps(&self) -> bool {
        self.jumps.is_some() && self.terrain.is_uniform()
    }

    /// See [`PathSearch::find`].
    ///
    /// # Errors
    ///
    /// There is no path, or the budget ran out.
    pub fn find(
        &mut self,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
    ) -> Result<Path, PathError> {
        let (from, to, search) = (from.into(), to.into(), self.search());
        if from != to && self.cost_of(to).is_none() {
            return Err(PathError::Unreachable);
        }
        let goal = OneTile { search, tile: to };
        let Some(jumps) = self.jumps.as_ref().filter(|_| self.terrain.is_uniform()) else {
            return self.walk(from, &goal);
        };
        let steps =
            Jumping { jumps, terrain: &self.terrain, goal: to, cost: search.cheapest.get().into() };
        self.ledger.clear_for(from)?;
        search.run(from, &goal, &steps, &mut self.ledger, &mut self.frontier)
    }

    /// See [`PathSearch::find_within`].
    ///
    /// # Errors
    ///
    /// No tile in range can be reached, or the budget ran out.
    pub fn find_within(
        &mut self,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
        measure: Measure,
        range: RangeInclusive<u32>,
    ) -> Result<Path, PathError> {
        self.walk(from.into(), &Ring::new(self.search(), to.into(), measure, range))
    }

    /// See [`PathSearch::find_nearest`].
    ///
    /// # Errors
    ///
    /// No goal can be reached, or the budget ran out.
    pub fn find_nearest(
        &mut self,
        from: impl Into<IntVector2D>,
        is_goal: impl Fn(IntVector2D) -> bool,
    ) -> Result<Path, PathError> {
        let start = from.into();
        self.walk(start, &AnyTile { start, is_goal })
    }

    fn search(&self) -> PathSearch {
        PathSearch::new(self.terrain.neighbourhood, self.budget)
            .cheapest_tile(self.terrain.cheapest())
    }

    fn walk(&mut self, from: IntVector2D, goal: &impl Goal) -> Result<Path, PathError> {
        self.ledger.clear_for(from)?;
        self.search().run(from, goal, &self.terrain, &mut self.ledger, &mut self.frontier)
    }
}
