//! The spatial index: who is on which tile, and which tiles have changed.
//!
//! The board is cut into blocks of 8 x 8 tiles, so that one `u64` has a bit for each tile of a
//! block and an empty stretch is passed over with one `&`. Only blocks with units in them take
//! memory.
//!
//! The units on one tile are listed in squads: those of one side, layer and visibility. A search
//! takes or leaves a squad whole, so no one pays for the size of a stack of allies.
//!
//! ```text
//! tile --> leader --sibling--> leader --sibling--> none
//!            | next              | next
//!          member              none
//! ```

mod lookup;
pub(super) mod masks;
mod search;
mod squads;

use std::hint::black_box;
use std::ops::{BitXor, Range};

use super::Slot;
use crate::{Board, IntVector2D, UnitView};
pub(super) use lookup::Patch;
pub(super) use search::Search;
use search::{Class, Planes};

#[derive(Clone, Debug)]
struct Block {
    occupied: Planes,
    changed: Planes,
    /// Its place in the directory.
    address: usize,
    /// The first leader on each occupied tile.
    heads: [Slot; 64],
    /// For one even team and one odd: its side, and tiles that hold no one else. A long look
    /// passes over them. Any other team just goes without.
    holdings: [(u32, u64); 2],
}

impl Block {
    const NEW: Self = Self {
        occupied: Planes::EMPTY,
        changed: Planes::EMPTY,
        address: 0,
        heads: [Slot::NONE; 64],
        holdings: [(0, 0); 2],
    };

    /// Reads a word from each of its lines of the processor's cache.
    fn touch(&self) -> u64 {
        let heads = self.heads.iter().step_by(16).map(|slot| u64::from(slot.0));
        heads.fold(self.occupied.anyone() ^ self.address as u64, BitXor::bitxor)
    }

    #[inline(always)]
    fn mark_changed(&mut self, unit: &Link, changed_blocks: &mut Vec<u32>) {
        if self.changed.anyone() == 0 {
            changed_blocks.push(unit.block);
        }
        self.changed.update(unit.class, |tiles| tiles | 1 << unit.bit);
    }
}

/// An item and its link share a line of the processor's cache.
#[derive(Clone, Debug)]
#[repr(align(64))]
struct Node<T> {
    link: Link,
    item: T,
}

/// Where a unit is.
#[derive(Clone, Copy, Debug)]
struct Link {
    /// The next in its squad.
    next: Slot,
    /// For a leader, the next leader on the tile. For any other, the one before it in its squad.
    sibling: Slot,
    block: u32,
    side: u32,
    bit: u8,
    class: Class,
    leads: bool,
    is_alone: bool,
}

/// The block that stands for every empty part of the board.
const EMPTY: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    board: Board,
    columns: usize,
    /// For each 8 x 8 part of the board, row by row, its block.
    directory: Vec<u32>,
    blocks: Vec<Block>,
    /// By slot.
    nodes: Vec<Node<T>>,
    changed_blocks: Vec<u32>,
    spare_blocks: Vec<u32>,
    has_teams: bool,
}

impl<T> Grid<T> {
    pub(super) fn new(board: Board) -> Self {
        // With an empty border, for the patches that hang over the edge.
        let [columns, rows] =
            [board.width(), board.height()].map(|side| (side as usize).div_ceil(8) + 2);
        Self {
            board,
            columns,
            directory: vec![EMPTY; columns * rows],
            blocks: vec![Block::NEW],
            nodes: Vec::new(),
            changed_blocks: Vec::new(),
            spare_blocks: Vec::new(),
            has_teams: false,
        }
    }

    pub(super) fn clear(&mut self) {
        self.blocks.drain(1..).for_each(|block| self.directory[block.address] = EMPTY);
        self.nodes.clear();
        self.changed_blocks.clear();
        self.spare_blocks.clear();
        self.has_teams = false;
    }

    /// Makes room for `more` units, and for all the blocks that they could ever need.
    pub(super) fn reserve(&mut self, more: usize) {
        self.nodes.reserve(more);
        // A unit keeps at most two blocks in use: the one it is in, and the one it has just left.
        let most_blocks = 1 + self.directory.len().min(2 * (self.nodes.len() + more));
        self.blocks.reserve(most_blocks.saturating_sub(self.blocks.len()));
        self.changed_blocks.reserve(most_blocks.saturating_sub(self.changed_blocks.len()));
        self.spare_blocks.reserve(most_blocks.saturating_sub(self.spare_blocks.len()));
    }

    pub(super) fn item(&self, slot: Slot) -> &T {
        &self.nodes[slot.index()].item
    }

    pub(super) fn item_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.nodes[slot.index()].item
    }

    /// Gives `unit` the next slot, with `item` in it, and puts it on its tile.
    pub(super) fn add(&mut self, unit: &UnitView, item: T) -> Slot {
        let slot = Slot(self.nodes.len() as u32);
        let link = Link {
            next: Slot::NONE,
            sibling: Slot::NONE,
            block: EMPTY,
            side: unit.side_key(),
            bit: 0,
            class: Class::of(unit),
            leads: true,
            is_alone: true,
        };
        self.has_teams |= unit.team.is_some();
        self.nodes.push(Node { link, item });
        self.insert(slot, unit.position);
        slot
    }

    /// Notes that something has changed about a unit.
    #[inline(always)]
    pub(super) fn mark_changed(&mut self, slot: Slot) {
        let link = &self.nodes[slot.index()].link;
        self.blocks[link.block as usize].mark_changed(link, &mut self.changed_blocks);
    }

    #[inline]
    pub(super) fn forget_changes(&mut self) {
        for &index in &self.changed_blocks {
            let block = &mut self.blocks[index as usize];
            block.changed = Planes::EMPTY;
            if block.occupied.anyone() == 0 {
                self.directory[block.address] = EMPTY;
                self.spare_blocks.push(index);
            }
        }
        self.changed_blocks.clear();
    }

    /// Reads the nodes in these `slots` and the blocks they are in, to bring them into the cache.
    #[cold]
    pub(super) fn touch(&self, slots: Range<usize>) {
        let nodes =
            self.nodes.get(slots.start..slots.end.min(self.nodes.len())).unwrap_or_default();
        let block_of = |node: &Node<T>| node.link.block;
        black_box(nodes.iter().map(block_of).fold(0, BitXor::bitxor));
        // Blocks are opened in the order of the slots, and nearly all keep their place.
        let [first, last] = [nodes.first(), nodes.last()].map(|node| node.map_or(EMPTY, block_of));
        let blocks = self.blocks.get(first as usize..=last as usize).unwrap_or_default();
        black_box(blocks.iter().take(nodes.len()).map(Block::touch).fold(0, BitXor::bitxor));
    }

    pub(super) fn is_wanted(&self, slot: Slot, search: Search) -> bool {
        let link = &self.nodes[slot.index()].link;
        search.wants(link.class, link.side)
    }

    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        self.nodes[slot.index()].link.is_alone
    }

    #[cold]
    fn open_block(&mut self, address: usize) -> u32 {
        let index = self.spare_blocks.pop().unwrap_or_else(|| {
            self.blocks.push(Block::NEW);
            self.blocks.len() as u32 - 1
        });
        self.blocks[index as usize].address = address;
        self.directory[address] = index;
        index
    }

    fn address_of(&self, tile: IntVector2D) -> usize {
        ((tile.y + 8) as u32 / 8) as usize * self.columns + ((tile.x + 8) as u32 / 8) as usize
    }
}
