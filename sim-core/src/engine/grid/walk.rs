//! The two loops behind every search: over the blocks of a square, and over the units of its tiles.

use super::{Grid, Node, Search, Slot, masks};
use crate::IntVector2D;

/// Goes through the wanted squads of one tile after another.
pub(super) struct Walk<'a, T, R> {
    nodes: &'a [Node<T>],
    next_tile: R,
    search: Search,
    next_leader: Slot,
    next_member: Slot,
}

impl<'a, T, R> Walk<'a, T, R> {
    pub(super) const fn new(nodes: &'a [Node<T>], next_tile: R, search: Search) -> Self {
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

    /// Plain loops keep their place in registers, where `next` must keep it in `self`.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut sum: B, mut add: F) -> B {
        let (mut leader, mut member) = (self.next_leader, self.next_member);
        loop {
            while let Some(Node { link, item }) = self.nodes.get(member.index()) {
                sum = add(sum, (std::mem::replace(&mut member, link.next), item));
            }
            if leader == Slot::NONE {
                let Some(head) = (self.next_tile)() else { return sum };
                leader = head;
            }
            let link = &self.nodes[leader.index()].link;
            member = if self.search.wants(link.class, link.side) { leader } else { Slot::NONE };
            leader = link.sibling;
        }
    }
}

/// Goes through the blocks that a square overlaps, in reading order.
pub(super) struct Sweep<'a, T> {
    grid: &'a Grid<T>,
    /// The square's corners, on the board.
    first: IntVector2D,
    last: IntVector2D,
    /// The top left tile of the next block.
    corner: IntVector2D,
}

impl<'a, T> Sweep<'a, T> {
    #[inline(always)]
    pub(super) fn new(grid: &'a Grid<T>, centre: IntVector2D, radius: u8) -> Self {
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

    /// The address of the next block in which `wanted` has any tiles inside the square, with those.
    #[inline(always)]
    pub(super) fn next_with(&mut self, wanted: impl Fn(usize) -> u64) -> Option<(usize, u64)> {
        while self.corner.y <= self.last.y {
            let (corner, address) = (self.corner, self.grid.address_of(self.corner));
            self.corner.x += 8;
            if self.corner.x > self.last.x {
                self.corner = IntVector2D::new(self.first.x & !7, corner.y + 8);
            }
            let tiles = wanted(address);
            if tiles != 0 {
                let tiles = tiles & masks::between(corner, self.first, self.last);
                if tiles != 0 {
                    return Some((address, tiles));
                }
            }
        }
        None
    }
}
