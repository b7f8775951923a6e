//! Where a search keeps its ways: in pages on an endless map, and in one list on a bounded one.

use std::collections::BTreeMap;

use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::search::{Ledger, Way};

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

    #[inline(always)]
    fn entry(&mut self, tile: IntVector2D) -> &mut Way {
        let page = IntVector2D::new(tile.x >> SIDE_BITS, tile.y >> SIDE_BITS);
        let (recent, start) = self.recent[place_in_square(page)];
        let start = if recent == page { start } else { self.turn_to(page) };
        &mut self.ways[start + place_in_square(tile)]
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
    #[inline(always)]
    fn way_to(&mut self, tile: IntVector2D) -> Way {
        *self.entry(tile)
    }

    #[inline(always)]
    fn improve(&mut self, tile: IntVector2D, way: Way) -> bool {
        let known = self.entry(tile);
        let is_better = way.cost < known.cost;
        if is_better {
            *known = way;
        }
        is_better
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

    pub(super) fn clear(&mut self) {
        self.written.drain(..).for_each(|index| self.ways[index as usize] = NO_WAY);
    }
}

impl Ledger for Sheet {
    #[inline(always)]
    fn way_to(&mut self, tile: IntVector2D) -> Way {
        self.bounds.index_of(tile).map_or(NO_WAY, |index| self.ways[index])
    }

    #[inline(always)]
    fn improve(&mut self, tile: IntVector2D, way: Way) -> bool {
        let Some(index) = self.bounds.index_of(tile) else { return false };
        let is_better = way.cost < self.ways[index].cost;
        if is_better {
            self.ways[index] = way;
            self.written.push(index as u32);
        }
        is_better
    }
}
