//! The two loops behind every search: over the blocks of a square, and over the units of its tiles.

use super::{Grid, Node, Search, Slot, masks};
use crate::IntVector2D;

/// Goes through the wanted squads of one tile after another.
pub(super) struct Walk<'a, T, H> {
    nodes: &'a [Node<T>],
    /// The first leader on each tile.
    heads: H,
    search: Search,
    next_leader: Slot,
    next_member: Slot,
}

impl<'a, T, H> Walk<'a, T, H> {
    pub(super) const fn new(nodes: &'a [Node<T>], heads: H, search: Search) -> Self {
        Self { nodes, heads, search, next_leader: Slot::NONE, next_member: Slot::NONE }
    }
}

impl<'a, T, H: Iterator<Item = Slot>> Iterator for Walk<'a, T, H> {
    type Item = (Slot, &'a T);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(Node { link, item }) = self.nodes.get(self.next_member.index()) {
            return Some((std::mem::replace(&mut self.next_member, link.next), item));
        }
        loop {
            if self.next_leader == Slot::NONE {
                self.next_leader = self.heads.next()?;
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
        while (self.next_leader, self.next_member) != (Slot::NONE, Slot::NONE) {
            let Some(unit) = self.next() else { return sum };
            sum = add(sum, unit);
        }
        let Self { nodes, heads, search, .. } = self;
        heads.fold(
            sum,
            #[inline(always)]
            |mut sum, mut leader| {
                while let Some(Node { link, .. }) = nodes.get(leader.index()) {
                    if search.wants(link.class, link.side) {
                        let mut member = leader;
                        while let Some(Node { link, item }) = nodes.get(member.index()) {
                            sum = add(sum, (std::mem::replace(&mut member, link.next), item));
                        }
                    }
                    leader = link.sibling;
                }
                sum
            },
        )
    }
}

/// Goes through the blocks that a square overlaps, in reading order.
pub(super) struct Sweep {
    address: usize,
    /// The addresses of the last block in this row, and of the last of all.
    row_end: usize,
    end: usize,
    /// From the last block of a row to the first of the next, and to its last.
    strides: [usize; 2],
    /// The tiles of the next block that are not above the square, and not left of it.
    below_top: u64,
    past_left: u64,
    /// The tiles that are inside the square's left, right and bottom edges, in the blocks on them.
    edges: [u64; 3],
}

impl Sweep {
    #[inline(always)]
    pub(super) fn new<T>(grid: &Grid<T>, centre: IntVector2D, radius: u8) -> Self {
        let (radius, board) = (i32::from(radius), grid.board);
        let first = IntVector2D::new((centre.x - radius).max(0), (centre.y - radius).max(0));
        let last = IntVector2D::new(
            (centre.x + radius).min(board.width() - 1),
            (centre.y + radius).min(board.height() - 1),
        );
        let ([left, right], [top, bottom]) =
            (masks::columns(first.x, last.x), masks::rows(first.y, last.y));
        let (address, row_end, end) = if first.x > last.x || first.y > last.y {
            (1, 1, 0)
        } else {
            (
                grid.address_of(first),
                grid.address_of(IntVector2D::new(last.x, first.y)),
                grid.address_of(last),
            )
        };
        let columns = usize::from(grid.columns);
        let strides = [columns - (row_end - address), columns];
        Self {
            address,
            row_end,
            end,
            strides,
            below_top: top,
            past_left: left,
            edges: [left, right, bottom],
        }
    }

    /// The address of the next block in which `wanted` has any tiles inside the square, with those.
    #[inline(always)]
    pub(super) fn next_with(&mut self, wanted: impl Fn(usize) -> u64) -> Option<(usize, u64)> {
        let [left, right, bottom] = self.edges;
        while self.address <= self.end {
            let address = self.address;
            let mut inside = self.below_top
                & self.past_left
                & if self.row_end == self.end { bottom } else { u64::MAX };
            if address == self.row_end {
                inside &= right;
                (self.address, self.row_end) =
                    (address + self.strides[0], address + self.strides[1]);
                (self.below_top, self.past_left) = (u64::MAX, left);
            } else {
                (self.address, self.past_left) = (address + 1, u64::MAX);
            }
            let tiles = wanted(address) & inside;
            if tiles != 0 {
                return Some((address, tiles));
            }
        }
        None
    }
}
