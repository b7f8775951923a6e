//! A* on a map that is a closure.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::goal::{AnyTile, Goal, OneTile, Ring};
use super::{Path, PathError, ledgers::Pages};
use crate::IntVector2D;
use crate::geometry::{Measure, Neighbourhood};
use crate::search::{Frontier, Move, Spot, Steps};

/// How to look for a cheapest path.
///
/// # Costs
///
/// `cost_of(tile)` is the cost of entering a tile, or `None` if it cannot be entered. The
/// [`Neighbourhood`] says whether a diagonal costs more. The start is free, and may be a wall.
/// A cost of 0 counts as 1. If plain ground costs more than 1, say so with
/// [`cheapest_tile`](Self::cheapest_tile).
///
/// # Ties
///
/// Of the tiles that promise the same total cost, the search first explores the nearest to the
/// goal by Manhattan (or hex) distance, and of those the first in reading order. A tile keeps the first
/// cheapest way found to it. So on open ground a path goes diagonally if it may, then north, then
/// west or east, then south:
///
/// ```text
/// S > v     > > G     S . . .
/// . . v     ^ . .     . \ . .
/// . . G     S . .     . . > G
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PathSearch {
    pub(super) neighbourhood: Neighbourhood,
    pub(super) budget: u32,
    pub(super) cheapest: NonZeroU32,
}

impl PathSearch {
    /// A search that gives up after exploring `budget` tiles, and so ends even on an endless map.
    /// No tile is explored twice: a budget of the map's area is always enough.
    pub const fn new(neighbourhood: Neighbourhood, budget: u32) -> Self {
        Self { neighbourhood, budget, cheapest: NonZeroU32::MIN }
    }

    /// Says that no tile costs less than `cost`. One that does counts as that much.
    ///
    /// The search takes the rest of the way to cost this much a step, so the nearer that is to
    /// the truth, the fewer tiles it explores.
    ///
    /// ```
    /// use sim_ai::{geometry::Neighbourhood, path::PathSearch};
    ///
    /// let search = PathSearch::new(Neighbourhood::Four, 10_000);
    /// assert!(search.find([0, 0], [20, 20], |_| Some(2))?.explored > 1000);
    /// assert_eq!(search.cheapest_tile(2).find([0, 0], [20, 20], |_| Some(2))?.explored, 40);
    /// # Ok::<(), sim_ai::path::PathError>(())
    /// ```
    #[must_use]
    pub fn cheapest_tile(self, cost: u32) -> Self {
        Self { cheapest: NonZeroU32::new(cost).unwrap_or(NonZeroU32::MIN), ..self }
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
        self.walk(from, &OneTile { search: self, tile: to }, cost_of)
    }

    /// The cheapest path to a tile whose distance from `to`, by `measure`, is in `range`.
    /// `to` itself may be a wall, as it is when your target stands there.
    ///
    /// ```
    /// use sim_ai::geometry::{Measure, Neighbourhood};
    /// use sim_ai::{IntVector2D, path::PathSearch};
    ///
    /// let (search, ogre) = (PathSearch::new(Neighbourhood::Four, 100), IntVector2D::new(5, 0));
    /// let cost_of = |tile| (tile != ogre).then_some(1);
    /// let to_shoot = search.find_within([0, 0], ogre, Measure::Euclidean, 2..=3, cost_of)?;
    /// assert_eq!(to_shoot.steps, [[1, 0].into(), [2, 0].into()]);
    /// # Ok::<(), sim_ai::path::PathError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No tile in range can be reached, or the budget ran out.
    pub fn find_within(
        self,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
        measure: Measure,
        range: RangeInclusive<u32>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Result<Path, PathError> {
        self.walk(from.into(), &Ring::new(self, to.into(), measure, range), cost_of)
    }

    /// The cheapest path to any tile that passes `is_goal`. With no one goal to aim at, it explores
    /// evenly in all directions. Ties go to the nearest to the start by Manhattan (or hex) distance,
    /// and then to the first in reading order, so on open ground it goes straight.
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
        let start = from.into();
        self.walk(start, &AnyTile { start, is_goal }, cost_of)
    }

    fn walk(
        self,
        from: IntVector2D,
        goal: &impl Goal,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Result<Path, PathError> {
        let steps = Walking { cheapest: self.cheapest.get(), cost_of };
        self.run(from, goal, &steps, &mut Pages::new(), &mut Frontier::<u128>::default())
    }
}

/// The steps that a closure allows.
struct Walking<F> {
    cheapest: u32,
    cost_of: F,
}

impl<F: Fn(IntVector2D) -> Option<u32>> Steps for Walking<F> {
    #[inline(always)]
    fn for_each(
        &self,
        moves: Neighbourhood,
        Spot { tile, .. }: Spot,
        _: IntVector2D,
        mut visit: impl FnMut(Move),
    ) {
        moves.for_each_step(
            tile,
            &self.cost_of,
            #[inline(always)]
            |direction, offset, cost| {
                let price = u64::from(cost.max(self.cheapest)) * moves.length(direction);
                visit(Move { direction, offset, is_open: true, price });
            },
        );
    }
}
