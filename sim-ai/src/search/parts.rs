//! What each kind of search supplies.

use crate::{IntVector2D, geometry::Neighbourhood};

/// The cheapest way found so far to a tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub(crate) cost: u64,
    /// The tile before. A start comes from itself. A ledger that keeps only costs leaves it at zero.
    pub(crate) from: IntVector2D,
}

/// A tile, and its place in the [`Ledger`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) tile: IntVector2D,
    pub(crate) place: usize,
}

/// Where a search writes down what it has found.
pub(crate) trait Ledger {
    /// The tile of its map with the lowest x and y.
    fn corner(&self) -> IntVector2D;

    fn place_of(&mut self, tile: IntVector2D) -> usize;

    /// The place of the tile at `offset` from `spot`. In a flat list that is one addition.
    fn place_beside(&mut self, spot: Spot, offset: IntVector2D) -> usize;

    fn way(&self, place: usize) -> Way;

    /// Whether a way at this `cost` is worth recording. It may be asked about any number as a
    /// place, because the answer for a move that is not open is thrown away.
    fn wants(&self, place: usize, cost: u64) -> bool;

    fn record(&mut self, place: usize, way: Way);
}

/// A step, or a straight run of them.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) direction: usize,
    pub(crate) offset: IntVector2D,
    /// If it is not, its price means nothing.
    pub(crate) is_open: bool,
    pub(crate) price: u64,
}

/// Where a search can go next.
pub(crate) trait Steps {
    /// Calls `visit` with at most one move in each direction from `here`, which was reached `from`.
    fn for_each(
        &self,
        moves: Neighbourhood,
        here: Spot,
        from: IntVector2D,
        visit: impl FnMut(Move),
    );
}

/// What draws a search on.
pub(crate) trait Aim {
    /// Whether it matters which of two equally promising tiles is explored first.
    const BREAKS_TIES: bool;

    /// At most the cost of the rest of the way. A step may not lower it by more than it costs.
    fn estimate(&self, moves: Neighbourhood, tile: IntVector2D) -> u64;

    /// Of equally promising tiles the lowest goes first, and then the first in reading order.
    fn tie_break(&self, _moves: Neighbourhood, _tile: IntVector2D) -> u32 {
        0
    }
}
