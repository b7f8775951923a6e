//! The spatial index: who is on which tile, and which tiles have changed.
//!
//! The board is cut into blocks of 8 x 8 tiles, so that one `u64` has a bit for each tile of a
//! block and an empty stretch is passed over with one `&`. Only blocks with units in them list
//! who is there.
//!
//! A small battle does without the blocks, and uses a [`Roll`].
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
mod masks;
mod planes;
mod roll;
mod search;
mod squads;
mod walk;

use std::hint::black_box;
use std::ops::{BitXor, Range};

use super::Slot;
use super::slot_set::SlotSet;
use crate::{Board, IntVector2D, UnitView};
pub(super) use masks::{CLOSE, Shape};
use planes::Planes;
use roll::Roll;
use search::Class;
pub(super) use search::Search;

#[derive(Clone, Debug)]
struct Block {
    /// The first leader on each occupied tile.
    heads: [Slot; 64],
    /// For one even team and one odd: its side, and tiles that hold no one else. A long look
    /// passes over them. Any other team just goes without.
    holdings: [(u32, u64); 2],
    address: u32,
}

impl Block {
    const NEW: Self = Self { heads: [Slot::NONE; 64], holdings: [(0, 0); 2], address: 0 };

    /// Reads a word from each of its lines of the processor's cache.
    fn touch(&self) -> u32 {
        self.heads.iter().step_by(16).map(|slot| slot.0).fold(self.address, BitXor::bitxor)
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
    /// Its block's place in the directory and the planes.
    address: u32,
    side: u32,
    bit: u8,
    class: Class,
    leads: bool,
}

/// The block that stands for every empty part of the board.
const EMPTY: u32 = 0;

/// Which index is kept up to date. A battle that grows goes down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum InUse {
    Roll,
    /// The roll is asked only for long looks.
    Both,
    Blocks,
}

#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    board: Board,
    /// A narrow type tells the compiler that no address overflows.
    columns: u16,
    /// For each 8 x 8 part of the board, row by row, its block.
    directory: Vec<u32>,
    blocks: Vec<Block>,
    occupied: Planes,
    /// The tiles on which anything has happened since the sleepers last looked.
    changed: Planes,
    /// By slot.
    nodes: Vec<Node<T>>,
    /// Those who share their tile.
    stacked: SlotSet,
    /// The addresses of the blocks in use.
    open_blocks: Vec<u32>,
    spare_blocks: Vec<u32>,
    has_teams: bool,
    roll: Box<Roll>,
    in_use: InUse,
}

impl<T> Grid<T> {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            columns: blocks_along(board.width()) as u16,
            directory: Vec::new(),
            blocks: vec![Block::NEW],
            occupied: Planes::new(0),
            changed: Planes::new(0),
            nodes: Vec::new(),
            stacked: SlotSet::default(),
            open_blocks: Vec::new(),
            spare_blocks: Vec::new(),
            has_teams: false,
            roll: Roll::new(board),
            in_use: InUse::Roll,
        }
    }

    pub(super) fn clear(&mut self) {
        for address in self.blocks.drain(1..).map(|block| block.address as usize) {
            (self.directory[address], self.occupied.0[address], self.changed.0[address]) =
                (EMPTY, [0; 4], [0; 4]);
        }
        self.nodes.clear();
        self.stacked.clear();
        self.open_blocks.clear();
        self.spare_blocks.clear();
        self.has_teams = false;
        self.roll.clear();
        self.in_use = InUse::Roll;
    }

    /// Makes room for `more` units, and for all the blocks that they could ever need. Tells
    /// whether it has had to forget what changed.
    pub(super) fn reserve(&mut self, more: usize, longest_look: u8) -> bool {
        self.nodes.reserve(more);
        let needed = match self.nodes.len() + more {
            ..=64 => InUse::Roll,
            ..=Roll::ROOM if longest_look > masks::NEAR => InUse::Both,
            _ => InUse::Blocks,
        };
        let had_no_blocks = self.in_use == InUse::Roll;
        self.in_use = self.in_use.max(needed);
        if self.in_use == InUse::Roll {
            return false;
        }
        self.stacked.make_room(self.nodes.len() + more);
        if self.directory.is_empty() {
            let blocks = usize::from(self.columns) * blocks_along(self.board.height());
            self.directory = vec![EMPTY; blocks];
            (self.occupied, self.changed) = (Planes::new(blocks), Planes::new(blocks));
        }
        // A unit keeps at most two blocks in use: the one it is in, and the one it has just left.
        let most_blocks = 1 + self.directory.len().min(2 * (self.nodes.len() + more));
        self.blocks.reserve(most_blocks.saturating_sub(self.blocks.len()));
        self.open_blocks.reserve(most_blocks.saturating_sub(self.open_blocks.len()));
        self.spare_blocks.reserve(most_blocks.saturating_sub(self.spare_blocks.len()));
        if had_no_blocks {
            for slot in (0..self.nodes.len() as u32).map(Slot) {
                if let Some(tile) = self.roll.tile_of(slot) {
                    self.insert(slot, tile);
                }
            }
        }
        had_no_blocks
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
            address: 0,
            side: unit.side_key(),
            bit: 0,
            class: Class::of(unit),
            leads: true,
        };
        self.has_teams |= unit.team.is_some();
        self.nodes.push(Node { link, item });
        if self.in_use != InUse::Blocks {
            let mut earlier = self.nodes[..slot.index()].iter();
            let ally = unit.team.and_then(|_| earlier.rposition(|it| it.link.side == link.side));
            self.roll.add(slot, unit, ally.map(|index| Slot(index as u32)));
        }
        if self.in_use != InUse::Roll {
            self.insert(slot, unit.position);
        }
        slot
    }

    /// Call it once the newcomers have all been added.
    pub(super) fn finish_adding(&mut self) {
        if self.in_use != InUse::Blocks {
            self.roll.line_up(self.nodes.len());
        }
    }

    /// Moves a unit to the next tile.
    #[inline(always)]
    pub(super) fn step(&mut self, slot: Slot, to: IntVector2D) {
        if self.in_use != InUse::Blocks {
            self.roll.step(slot, to);
        }
        if self.in_use != InUse::Roll {
            self.lift(slot);
            self.insert(slot, to);
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, slot: Slot) {
        if self.in_use != InUse::Blocks {
            self.roll.remove(slot);
        }
        if self.in_use != InUse::Roll {
            self.lift(slot);
        }
    }

    /// Notes that something has changed about a unit.
    #[inline(always)]
    pub(super) fn mark_changed(&mut self, slot: Slot) {
        match self.in_use {
            InUse::Roll => self.roll.mark_changed(slot),
            _ => self.mark(self.nodes[slot.index()].link),
        }
    }

    #[inline(always)]
    fn mark(&mut self, unit: Link) {
        let changed = &mut self.changed.0[unit.address as usize];
        planes::update(changed, unit.class, |tiles| tiles | 1 << unit.bit);
    }

    #[inline(always)]
    pub(super) fn forget_changes(&mut self) {
        self.roll.forget_changes();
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
    pub(super) fn touch(&self, slots: Range<usize>) {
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

    pub(super) fn is_wanted(&self, slot: Slot, search: Search) -> bool {
        let link = &self.nodes[slot.index()].link;
        search.wants(link.class, link.side)
    }

    #[inline(always)]
    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        match self.in_use {
            InUse::Roll => self.roll.is_alone(slot),
            _ => !self.stacked.contains(slot),
        }
    }

    /// Those of `units`, one `word` of a set, who share their tile.
    #[inline(always)]
    pub(super) fn stacked_among(&self, units: u64, word: usize) -> u64 {
        match self.in_use {
            InUse::Roll => self.roll.stacked_among(units),
            _ => units & self.stacked.word(word).unwrap_or(0),
        }
    }

    #[cold]
    fn open_block(&mut self, address: usize) -> u32 {
        let index = self.spare_blocks.pop().unwrap_or_else(|| {
            self.blocks.push(Block::NEW);
            self.blocks.len() as u32 - 1
        });
        self.blocks[index as usize].address = address as u32;
        self.directory[address] = index;
        self.open_blocks.push(address as u32);
        index
    }

    fn block(&self, address: usize) -> &Block {
        &self.blocks[self.directory[address] as usize]
    }

    fn address_of(&self, tile: IntVector2D) -> usize {
        ((tile.y + 8) as u32 / 8) as usize * usize::from(self.columns)
            + ((tile.x + 8) as u32 / 8) as usize
    }
}

/// With an empty border, for the patches that hang over the edge.
const fn blocks_along(side: i32) -> usize {
    (side as usize).div_ceil(8) + 2
}
