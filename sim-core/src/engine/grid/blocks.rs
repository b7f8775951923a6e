//! The blocks of 8 x 8 tiles: which are in use, and where each is kept.

use std::hint::black_box;
use std::ops::{BitXor, Range};

use super::planes::{self, Planes};
use super::{Grid, Link, Slot};
use crate::IntVector2D;

#[derive(Clone, Debug)]
pub(super) struct Block {
    /// The first leader on each occupied tile.
    pub(super) heads: [Slot; 64],
    /// For one even team and one odd: its side, and tiles that hold no one else. A long look
    /// passes over them. Any other team just goes without.
    pub(super) holdings: [(u32, u64); 2],
}

impl Block {
    pub(super) const NEW: Self = Self { heads: [Slot::NONE; 64], holdings: [(0, 0); 2] };

    /// Reads a word from each of its lines of the processor's cache.
    fn touch(&self) -> u32 {
        self.heads.iter().step_by(16).map(|slot| slot.0).fold(self.holdings[0].0, BitXor::bitxor)
    }
}

/// The block that stands for every empty part of the board.
const EMPTY: u32 = 0;

impl<T> Grid<T> {
    pub(super) fn clear_blocks(&mut self) {
        for address in self.open_blocks.drain(..).map(|address| address as usize) {
            (self.directory[address], self.occupied.0[address], self.changed.0[address]) =
                (EMPTY, [0; 4], [0; 4]);
        }
        self.blocks.truncate(1);
        self.spare_blocks.clear();
    }

    /// Makes room for all the blocks that this many `units` could ever need.
    pub(super) fn reserve_blocks(&mut self, units: usize) {
        if self.directory.is_empty() {
            let blocks = usize::from(self.columns) * blocks_along(self.board.height());
            self.directory = vec![EMPTY; blocks];
            (self.occupied, self.changed) = (Planes::new(blocks), Planes::new(blocks));
        }
        // A unit keeps at most two blocks in use: the one it is in, and the one it has just left.
        let most_blocks = 1 + self.directory.len().min(2 * units);
        self.blocks.reserve(most_blocks.saturating_sub(self.blocks.len()));
        self.open_blocks.reserve(most_blocks.saturating_sub(self.open_blocks.len()));
        self.spare_blocks.reserve(most_blocks.saturating_sub(self.spare_blocks.len()));
    }

    /// The place of the block at `address`, which is opened if it is not in use.
    #[inline(always)]
    pub(super) fn open_block(&mut self, address: usize) -> usize {
        if self.directory[address] == EMPTY {
            std::hint::cold_path();
            self.directory[address] = self.spare_blocks.pop().unwrap_or_else(|| {
                self.blocks.push(Block::NEW);
                self.blocks.len() as u32 - 1
            });
            self.open_blocks.push(address as u32);
        }
        self.directory[address] as usize
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, unit: Link) {
        let changed = &mut self.changed.0[unit.address as usize];
        planes::update(changed, unit.class, |tiles| tiles | 1 << unit.bit);
    }

    /// Forgets what has changed, and closes the blocks that everyone has left.
    #[inline(always)]
    pub(super) fn sweep_blocks(&mut self) {
        self.open_blocks.retain(|&address| {
            let address = address as usize;
            self.changed.0[address] = [0; 4];
            let is_empty = planes::anyone(&self.occupied.0[address]) == 0;
            if is_empty {
                self.spare_blocks.push(std::mem::replace(&mut self.directory[address], EMPTY));
            }
            !is_empty
        });
    }

    /// Reads the nodes in these `slots` and the blocks they are in, to bring them into the cache.
    #[cold]
    pub(in crate::engine) fn touch(&self, slots: Range<usize>) {
        let nodes =
            self.nodes.get(slots.start..slots.end.min(self.nodes.len())).unwrap_or_default();
        let addresses = || nodes.iter().map(|node| node.link.address as usize);
        black_box(addresses().fold(0, BitXor::bitxor));
        let words = |address: usize| self.occupied.0[address][0] ^ self.changed.0[address][0];
        black_box(addresses().map(words).fold(0, BitXor::bitxor));
        // Blocks are opened in the order of the slots, and nearly all keep their place.
        let [first, last] =
            [addresses().next(), addresses().next_back()].map(|it| self.directory[it.unwrap_or(0)]);
        let blocks = self.blocks.get(first as usize..=last as usize).unwrap_or_default();
        black_box(blocks.iter().take(nodes.len()).map(Block::touch).fold(0, BitXor::bitxor));
    }

    pub(super) fn block(&self, address: usize) -> &Block {
        &self.blocks[self.directory[address] as usize]
    }

    pub(super) fn address_of(&self, tile: IntVector2D) -> usize {
        ((tile.y + 8) as u32 / 8) as usize * usize::from(self.columns)
            + ((tile.x + 8) as u32 / 8) as usize
    }
}

/// With an empty border, for the patches that hang over the edge.
pub(super) const fn blocks_along(side: i32) -> usize {
    (side as usize).div_ceil(8) + 2
}
