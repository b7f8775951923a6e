//! A* on a grid.

use pathfinding::directed::astar::astar;

use super::{Path, PathError, rank::Rank};
use crate::{IntVector2D, geometry::Neighbourhood};

/// How to look for a cheapest path.
///
/// # Costs
///
/// `cost_of(tile)` is the cost of entering a tile, straight or diagonally, or `None` if it cannot
/// be entered. The start is free, and may be a wall. A cost of 0 counts as 1. The search is
/// quickest when ordinary ground costs 1, since it assumes that the rest of the way does.
///
/// # Ties
///
/// Of the tiles that promise the same total cost, the search first explores the nearest to the
/// goal by Manhattan distance, and of those the first in reading order. A tile keeps the first
/// cheapest way found to it. So on open ground a path goes diagonally if it may, then north, then
/// west or east, then south:
///
/// ```text
/// S > v     > > G     S . . .
/// . . v     ^ . .     . \ . .
/// . . G     S . .     . . > G
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PathSearch {
    neighbourhood: Neighbourhood,
    budget: u32,
}

impl PathSearch {
    /// A search that gives up after exploring `budget` tiles, and so ends even on an endless map.
    /// No tile is explored twice: a budget of the map's area is always enough.
    pub const fn new(neighbourhood: Neighbourhood, budget: u32) -> Self {
        Self { neighbourhood, budget }
    }

    /// The cheapest path from `from` to `to`.
    ///
    /// # Errors
    ///
    /// There is no path, or the budget ran out.
    pub fn find(
        self,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Result<Path, PathError> {
        let (from, to) = (from.into(), to.into());
        if from != to && cost_of(to).is_none() {
            return Err(PathError::Unreachable);
        }
        let estimate = |tile| Rank {
            cost: self.neighbourhood.distance(tile, to),
            distance_to_goal: Neighbourhood::Four.distance(tile, to),
            tile,
        };
        self.run(from, |tile| tile == to, estimate, cost_of)
    }

    /// The cheapest path to any tile that passes `is_goal`. Of equally cheap goals it takes the
    /// first in reading order. With no one goal to aim at, it explores evenly in all directions.
    ///
    /// ```
    /// use sim_ai::{geometry::Neighbourhood, path::PathSearch};
    ///
    /// let search = PathSearch::new(Neighbourhood::Four, 100);
    /// let to_the_river = search.find_nearest([0, 0], |tile| tile.x == 2, |_| Some(1))?;
    /// assert_eq!(to_the_river.steps, [[1, 0].into(), [2, 0].into()]);
    /// # Ok::<(), sim_ai::path::PathError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No goal can be reached, or the budget ran out.
    pub fn find_nearest(
        self,
        from: impl Into<IntVector2D>,
        is_goal: impl Fn(IntVector2D) -> bool,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Result<Path, PathError> {
        self.run(from.into(), is_goal, |tile| Rank { tile, ..Rank::default() }, cost_of)
    }

    fn run(
        self,
        from: IntVector2D,
        is_goal: impl Fn(IntVector2D) -> bool,
        estimate: impl Fn(IntVector2D) -> Rank,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Result<Path, PathError> {
        let is_open = |tile| cost_of(tile).is_some();
        // A free step would make the estimate too high, and the path no longer the cheapest.
        let priced =
            |tile| Some((tile, Rank { cost: cost_of(tile)?.max(1).into(), ..Rank::default() }));
        let steps_from = |&tile: &_| self.neighbourhood.steps(tile, is_open).filter_map(priced);

        // `astar` has no budget, but it asks once a tile whether to stop there.
        let mut explored = 0;
        let should_stop = |&tile: &_| {
            if is_goal(tile) || explored == self.budget {
                return true;
            }
            explored += 1;
            false
        };

        let (mut steps, Rank { cost, .. }) =
            astar(&from, steps_from, |&tile| estimate(tile), should_stop)
                .ok_or(PathError::Unreachable)?;
        if !steps.last().is_some_and(|&end| is_goal(end)) {
            return Err(PathError::OverBudget { budget: self.budget });
        }
        steps.remove(0);
        Ok(Path { steps, cost, explored })
    }
}
