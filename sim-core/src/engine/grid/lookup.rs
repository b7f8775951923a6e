//! Finding the units on some tiles.

use super::masks::{self, Masks, NEAR, bit_of};
use super::{Block, Grid, Node, Search, Slot};
use crate::{IntVector2D, Layers};

/// Two blocks by two. Looking at all four, needed or not, is quicker than a loop whose length the
/// processor cannot guess.
#[derive(Debug)]
pub(in crate::engine) struct Patch<'a, T> {
    nodes: &'a [Node<T>],
    blocks: [&'a Block; 4],
}

impl<'a, T> Patch<'a, T> {
    /// Whether a visible unit on `layers` has changed on any of these `tiles`.
    #[inline(always)]
    pub(in crate::engine) fn has_changed(&self, tiles: Masks, layers: Layers) -> bool {
        let changed = |place: usize| tiles[place] & self.blocks[place].changed.visible(layers);
        changed(0) | changed(1) | changed(2) | changed(3) != 0
    }

    /// Those of these `tiles` that may have someone whom `search` wants.
    #[inline(always)]
    pub(in crate::engine) fn occupied(&self, tiles: Masks, search: Search) -> Masks {
        std::array::from_fn(|place| tiles[place] & search.tiles(&self.blocks[place].occupied))
    }

    /// Those whom `search` wants on these `tiles`, which must all be occupied.
    #[inline(always)]
    pub(in crate::engine) fn units(
        &self,
        mut tiles: Masks,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &'a T)> {
        // One loop for all four blocks has one end for the processor to guess wrong, not four.
        let mut busy = (0..4).fold(0, |busy, place| busy | u32::from(tiles[place] != 0) << place);
        let next_ring = move || {
            let place = std::num::NonZero::new(busy)?.trailing_zeros() as usize % 4;
            let bit = tiles[place].trailing_zeros() as usize % 64;
            tiles[place] &= tiles[place] - 1;
            busy &= busy - u32::from(tiles[place] == 0);
            Some(self.blocks[place].rings[bit])
        };
        Walk::new(self.nodes, next_ring, search)
    }
}

/// Goes round one ring after another.
struct Walk<'a, T, R> {
    nodes: &'a [Node<T>],
    next_ring: R,
    search: Search,
    first: Slot,
    next: Slot,
}

impl<'a, T, R> Walk<'a, T, R> {
    const fn new(nodes: &'a [Node<T>], next_ring: R, search: Search) -> Self {
        Self { nodes, next_ring, search, first: Slot(0), next: Slot(0) }
    }
}

impl<'a, T, R: FnMut() -> Option<Slot>> Iterator for Walk<'a, T, R> {
    type Item = (Slot, &'a T);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.next == self.first {
                self.first = (self.next_ring)()?;
                self.next = self.first;
            }
            let Node { link, item } = &self.nodes[self.next.index()];
            let slot = std::mem::replace(&mut self.next, link.next);
            if self.search.wants(link.class, link.side) {
                return Some((slot, item));
            }
        }
    }
}

impl<T> Grid<T> {
    /// The patch that holds every tile within [`NEAR`] of a tile on the board.
    #[inline(always)]
    pub(in crate::engine) fn patch_around(&self, centre: IntVector2D) -> Patch<'_, T> {
        self.patch(centre - IntVector2D::new(1, 1) * i32::from(NEAR))
    }

    /// Those on `tile` whom `search` wants. The tile may be off the board.
    #[inline(always)]
    pub(in crate::engine) fn on(
        &self,
        tile: IntVector2D,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> {
        let block = self.board.contains(tile).then(|| self.block_of(tile));
        let block = block.filter(|block| block.occupied.anyone() & 1 << bit_of(tile) != 0);
        let mut ring = block.map(|block| block.rings[usize::from(bit_of(tile))]);
        Walk::new(&self.nodes, move || ring.take(), search)
    }

    /// Visits those within `radius` of `centre` whom `search` wants. It may be off the board.
    #[inline(always)]
    pub(in crate::engine) fn for_each_near(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
        mut visit: impl FnMut(Slot, &T),
    ) {
        let mut visit_all = |patch: Patch<'_, T>, tiles| {
            for (slot, item) in patch.units(patch.occupied(tiles, search), search) {
                visit(slot, item);
            }
        };
        if radius <= NEAR && self.board.contains(centre) {
            visit_all(self.patch_around(centre), masks::around(centre, radius));
        } else {
            for (corner, tiles) in masks::covering(self.board, centre, radius) {
                visit_all(self.patch(corner), tiles);
            }
        }
    }

    /// Whether a visible unit on `layers` has changed within `radius` of `centre`.
    pub(in crate::engine) fn has_changed(
        &self,
        centre: IntVector2D,
        radius: u8,
        layers: Layers,
    ) -> bool {
        masks::covering(self.board, centre, radius)
            .any(|(corner, tiles)| self.patch(corner).has_changed(tiles, layers))
    }

    /// The patch whose first block holds `corner`, which may be up to a block off the board.
    #[inline(always)]
    fn patch(&self, corner: IntVector2D) -> Patch<'_, T> {
        let first = self.address_of(corner);
        let (upper, lower) = (
            &self.directory[first..first + 2],
            &self.directory[first + self.columns..first + self.columns + 2],
        );
        let block = |index: u32| &self.blocks[index as usize];
        let blocks = [block(upper[0]), block(upper[1]), block(lower[0]), block(lower[1])];
        Patch { nodes: &self.nodes, blocks }
    }

    fn block_of(&self, tile: IntVector2D) -> &Block {
        &self.blocks[self.directory[self.address_of(tile)] as usize]
    }
}
