//! Following a field.

use std::cmp::Reverse;
use std::iter;

use super::{DistanceField, Flow};
use crate::IntVector2D;

/// A field holds only the sums, so each of these takes the map's `cost_of` again. Ties go to the
/// first step in the order of the [`Neighbourhood`](crate::geometry::Neighbourhood).
impl DistanceField {
    /// The next step on a cheapest way to the sources, or `None` on a source and with no way.
    /// The last step enters the source, even if that is a wall. `from` itself may be a wall.
    ///
    /// If `cost_of` now closes some tiles, say because others stand there, it gives the best step
    /// that is left and still gets nearer.
    pub fn step_towards(
        &self,
        from: impl Into<IntVector2D>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Option<IntVector2D> {
        self.steps_nearer(from.into(), cost_of).min_by_key(|&(_, total)| total).map(|(to, _)| to)
    }

    /// Every step from a tile in reach that lies on a cheapest way, for a tie-break of your own.
    pub fn steps_towards(
        &self,
        from: impl Into<IntVector2D>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> impl Iterator<Item = IntVector2D> {
        let from = from.into();
        let cheapest = self.parts(from);
        self.steps_nearer(from, cost_of)
            .filter_map(move |(to, total)| (Some(total) == cheapest).then_some(to))
    }

    /// The step to the tile that is farthest from the sources, or `None` if no step gets farther.
    /// An open tile out of reach is the farthest of all. It looks one step ahead, so it can run
    /// into a dead end.
    pub fn step_away(
        &self,
        from: impl Into<IntVector2D>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Option<IntVector2D> {
        let from = from.into();
        let open = |tile| self.search.bounds.contains(tile) && cost_of(tile).is_some();
        let distance = |tile| self.parts(tile).unwrap_or(u64::MAX);
        // A tile that the field took for a wall has no cost, but it lies beside tiles that have.
        let here = self.parts(from).or_else(|| {
            self.steps_nearer(from, &cost_of).map(|(to, _)| distance(to)).min().map(|cost| cost + 1)
        })?;
        let steps = self.search.neighbourhood.steps(from, open);
        steps.filter(|&to| distance(to) > here).min_by_key(|&to| Reverse(distance(to)))
    }

    /// The tiles to enter on a cheapest way: from `tile` to a source in a field towards them, and
    /// from a source to `tile` in a field outwards. `None` if there is no way.
    pub fn path(
        &self,
        tile: impl Into<IntVector2D>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> Option<Vec<IntVector2D>> {
        let mut tiles: Vec<_> =
            iter::successors(Some(tile.into()), |&tile| self.step_towards(tile, &cost_of))
                .collect();
        self.parts(*tiles.last()?).filter(|&cost| cost == 0)?;
        if self.flow == Flow::Outwards {
            self.parts(tiles[0])?;
            tiles.reverse();
        }
        tiles.remove(0);
        Some(tiles)
    }

    /// The steps to cheaper tiles, each with the cost of the whole way through it.
    fn steps_nearer(
        &self,
        from: IntVector2D,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> impl Iterator<Item = (IntVector2D, u64)> {
        let (neighbourhood, bounds) = (self.search.neighbourhood, self.search.bounds);
        let cost_of = move |tile| {
            bounds.index_of(tile)?;
            cost_of(tile).or_else(|| (self.parts(tile) == Some(0)).then_some(1))
        };
        // No step starts off the map, and none is cheaper than 0.
        let here = if bounds.contains(from) { self.parts(from).unwrap_or(u64::MAX) } else { 0 };
        let outwards = (self.flow == Flow::Outwards).then(|| cost_of(from).unwrap_or(1).max(1));
        let mut steps = [None; 8];
        neighbourhood.for_each_step(from, cost_of, |direction, offset, cost| {
            let to = from + offset;
            let price = u64::from(outwards.unwrap_or(cost)) * neighbourhood.length(direction);
            steps[direction] =
                self.parts(to).filter(|&rest| rest < here).map(|rest| (to, rest + price));
        });
        steps.into_iter().flatten()
    }
}
