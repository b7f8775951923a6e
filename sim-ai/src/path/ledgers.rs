//! Where a search keeps its ways: in pages on an endless map, and in one list on a bounded one.

use std::collections::BTreeMap;

use super::PathError;
use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::search::{Ledger, Spot, Way};

const NO_WAY: Way = Way { cost: u64::MAX, from: IntVector2D::ZERO };

/// Squares of 16 x 16 tiles, made as the search comes to them.
pub(super) struct Pages {
    ways: Vec<Way>,
    /// Where each page starts in `ways`.
    starts: BTreeMap<IntVector2D, usize>,
    /// The same for the pages last used, so that few tiles need a look in `starts`.
    recent: [(IntVector2D, usize); PAGE],
}

const SIDE_BITS: u32 = 4;
const PAGE: usize = 1 << (2 * SIDE_BITS);

/// The place of `tile` in a square of 16 x 16 that repeats over the whole plane.
#[inline(always)]
const fn place_in_square(tile: IntVector2D) -> usize {
    let mask = (1 << SIDE_BITS) - 1;
    ((tile.y & mask) << SIDE_BITS | tile.x & mask) as usize
}

impl Pages {
    pub(super) fn new() -> Self {
        let no_page = (IntVector2D::new(i32::MAX, i32::MAX), 0);
        Self { ways: Vec::new(), starts: BTreeMap::new(), recent: [no_page; PAGE] }
    }

    #[cold]
    fn turn_to(&mut self, page: IntVector2D) -> usize {
        let start = *self.starts.entry(page).or_insert(self.ways.len());
        self.ways.resize(self.ways.len().max(start + PAGE), NO_WAY);
        self.recent[place_in_square(page)] = (page, start);
        start
    }
}

impl Ledger for Pages {
    fn corner(&self) -> IntVector2D {
        IntVector2D::new(i32::MIN, i32::MIN)
    }

    #[inline(always)]
    fn place_of(&mut self, tile: IntVector2D) -> usize {
        let page = IntVector2D::new(tile.x >> SIDE_BITS, tile.y >> SIDE_BITS);
        let (recent, start) = self.recent[place_in_square(page)];
        place_in_square(tile) + if recent == page { start } else { self.turn_to(page) }
    }

    #[inline(always)]
    fn place_beside(&mut self, spot: Spot, offset: IntVector2D) -> usize {
        self.place_of(spot.tile + offset)
    }

    #[inline(always)]
    fn way(&self, place: usize) -> Way {
        self.ways[place]
    }

    #[inline(always)]
    fn wants(&self, place: usize, cost: u64) -> bool {
        self.ways.get(place).is_some_and(|known| cost < known.cost)
    }

    #[inline(always)]
    fn record(&mut self, place: usize, way: Way) {
        self.ways[place] = way;
    }
}

/// A way for each tile of a map. It remembers which it wrote, so that clearing it for the next
/// search takes as long as the last search did, however large the map.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    bounds: Bounds,
    ways: Vec<Way>,
    written: Vec<u32>,
}

impl Sheet {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, ways: vec![NO_WAY; bounds.area()], written: Vec::new() }
    }

    /// Makes it ready for a search from `start`, which must be on the map.
    pub(super) fn clear_for(&mut self, start: IntVector2D) -> Result<(), PathError> {
        self.written.drain(..).for_each(|index| self.ways[index as usize] = NO_WAY);
        self.bounds.contains(start).ok_or(PathError::Unreachable)
    }
}

impl Ledger for Sheet {
    fn corner(&self) -> IntVector2D {
        self.bounds.corner
    }

    #[inline(always)]
    fn place_of(&mut self, tile: IntVector2D) -> usize {
        self.bounds.index_inside(tile)
    }

    #[inline(always)]
    fn place_beside(&mut self, spot: Spot, offset: IntVector2D) -> usize {
        self.bounds.index_beside(spot.place, offset)
    }

    #[inline(always)]
    fn way(&self, place: usize) -> Way {
        self.ways[place]
    }

    #[inline(always)]
    fn wants(&self, place: usize, cost: u64) -> bool {
        self.ways.get(place).is_some_and(|known| cost < known.cost)
    }

    #[inline(always)]
    fn record(&mut self, place: usize, way: Way) {
        self.ways[place] = way;
        self.written.push(place as u32);
    }
}
