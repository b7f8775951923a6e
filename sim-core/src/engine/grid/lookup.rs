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
        let next_tile = move || {
            let place = std::num::NonZero::new(busy)?.trailing_zeros() as usize % 4;
            let bit = tiles[place].trailing_zeros() as usize % 64;
            tiles[place] &= tiles[place] - 1;
            busy &= busy - u32::from(tiles[place] == 0);
            Some(self.blocks[place].heads[bit])
        };
        Walk::new(self.nodes, next_tile, search)
    }
}

/// Goes through the wanted squads of one tile after another.
struct Walk<'a, T, R> {
    nodes: &'a [Node<T>],
    next_tile: R,
    search: Search,
    next_leader: Slot,
    next_member: Slot,
}

impl<'a, T, R> Walk<'a, T, R> {
    const fn new(nodes: &'a [Node<T>], next_tile: R, search: Search) -> Self {
        Self { nodes, next_tile, search, next_leader: Slot::NONE, next_member: Slot::NONE }
    }
}

impl<'a, T, R: FnMut() -> Option<Slot>> Iterator for Walk<'a, T, R> {
    type Item = (Slot, &'a T);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(Node { link, item }) = self.nodes.get(self.next_member.index()) {
            return Some((std::mem::replace(&mut self.next_member, link.next), item));
        }
        loop {
            if self.next_leader == Slot::NONE {
                self.next_leader = (self.next_tile)()?;
            }
            let Node { link, item } = &self.nodes[self.next_leader.index()];
            let slot = std::mem::replace(&mut self.next_leader, link.sibling);
            if self.search.wants(link.class, link.side) {
                self.next_member = link.next;
                return Some((slot, item));
            }
        }
    }
}

/// Goes through the blocks that a square overlaps, in reading order.
struct Sweep<'a, T> {
    grid: &'a Grid<T>,
    /// The square's corners, on the board.
    first: IntVector2D,
    last: IntVector2D,
    /// The top left tile of the next block.
    corner: IntVector2D,
}

impl<'a, T> Sweep<'a, T> {
    #[inline(always)]
    fn new(grid: &'a Grid<T>, centre: IntVector2D, radius: u8) -> Self {
        let (radius, board) = (i32::from(radius), grid.board);
        let first = IntVector2D::new((centre.x - radius).max(0), (centre.y - radius).max(0));
        let last = IntVector2D::new(
            (centre.x + radius).min(board.width() - 1),
            (centre.y + radius).min(board.height() - 1),
        );
        let misses_the_board = first.x > last.x || first.y > last.y;
        let top = if misses_the_board { i32::MAX } else { first.y & !7 };
        Self { grid, first, last, corner: IntVector2D::new(first.x & !7, top) }
    }

    /// The next block in which `wanted` has any tiles inside the square, with those tiles.
    #[inline(always)]
    fn next_with(&mut self, wanted: impl Fn(&Block) -> u64) -> Option<(&'a Block, u64)> {
        while self.corner.y <= self.last.y {
            let (corner, block) = (self.corner, self.grid.block_of(self.corner));
            self.corner.x += 8;
            if self.corner.x > self.last.x {
                self.corner = IntVector2D::new(self.first.x & !7, corner.y + 8);
            }
            let tiles = wanted(block);
            if tiles != 0 {
                let tiles = tiles & masks::between(corner, self.first, self.last);
                if tiles != 0 {
                    return Some((block, tiles));
                }
            }
        }
        None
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
        let mut head = block.map(|block| block.heads[usize::from(bit_of(tile))]);
        Walk::new(&self.nodes, move || head.take(), search)
    }

    /// Those within `radius` of `centre` whom `search` wants. It may be off the board.
    #[inline(always)]
    pub(in crate::engine) fn within(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> {
        let wanted =
            move |block: &Block| search.tiles(&block.occupied) & !search.own_tiles(&block.holdings);
        let (mut sweep, mut block, mut tiles) = (Sweep::new(self, centre, radius), &Block::NEW, 0);
        Walk::new(
            &self.nodes,
            #[inline(always)]
            move || {
                if tiles == 0 {
                    (block, tiles) = sweep.next_with(wanted)?;
                }
                let bit = tiles.trailing_zeros() as usize % 64;
                tiles &= tiles - 1;
                Some(block.heads[bit])
            },
            search,
        )
    }

    /// The same, but quicker for a small radius.
    #[inline(always)]
    pub(in crate::engine) fn for_each_near(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
        mut visit: impl FnMut(Slot),
    ) {
        if radius <= NEAR && self.board.contains(centre) {
            let patch = self.patch_around(centre);
            let tiles = patch.occupied(masks::around(centre, radius), search);
            patch.units(tiles, search).for_each(|(slot, _)| visit(slot));
        } else {
            self.within(centre, radius, search).for_each(|(slot, _)| visit(slot));
        }
    }

    /// Whether a visible unit on `layers` has changed within `radius` of `centre`.
    pub(in crate::engine) fn has_changed(
        &self,
        centre: IntVector2D,
        radius: u8,
        layers: Layers,
    ) -> bool {
        Sweep::new(self, centre, radius).next_with(|block| block.changed.visible(layers)).is_some()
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
