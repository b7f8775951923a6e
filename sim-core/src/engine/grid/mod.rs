//! The spatial index: who is on which tile, and which tiles have changed.
//!
//! The board is cut into blocks of 8 x 8 tiles, so that one `u64` has a bit for each tile of a
//! block and an empty stretch is passed over with one `&`. Only blocks with units in them list
//! who is there.
//!
//! A small battle uses a [`Roll`] instead, and a somewhat larger one for its long looks.
//!
//! The units on one tile are listed in squads: those of one side, layer and visibility. A search
//! takes or leaves a squad whole, so no one pays for the size of a stack of allies.
//!
//! ```text
//! tile --> leader --sibling--> leader --sibling--> none
//!            | next              | next
//!          member              none
//! ```

mod blocks;
mod lookup;
mod masks;
mod planes;
mod roll;
mod search;
mod squads;
mod walk;

use super::Slot;
use super::slot_set::SlotSet;
use crate::{Board, IntVector2D, UnitView};
use blocks::{Block, blocks_along};
pub(super) use masks::{CLOSE, Shape};
use planes::Planes;
use roll::Roll;
use search::Class;
pub(super) use search::Search;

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
        self.nodes.clear();
        self.stacked.clear();
        self.clear_blocks();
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
        self.reserve_blocks(self.nodes.len() + more);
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
    pub(super) fn forget_changes(&mut self) {
        self.roll.forget_changes();
        self.sweep_blocks();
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
}
