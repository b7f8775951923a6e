//! The spatial index: who is on which tile, and which tiles have changed.
//!
//! The board is cut into blocks of 8 x 8 tiles, so that one `u64` has a bit for each tile of a
//! block and an empty stretch is passed over with one `&`. Only blocks with units in them take
//! memory.
//!
//! ```text
//!  0  1 ..  7
//!  8  9 .. 15      the bit of each tile
//!     ..
//! 56 57 .. 63
//! ```

use super::Slot;
use crate::{Board, IntVector2D, Layer, Layers, UnitView};

/// Units are kept in three planes, so that a search meets only those that concern it.
const GROUND: usize = 0;
const AIR: usize = 1;
const HIDDEN: usize = 2;

/// The planes to search: all ones for each that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Planes([u64; 3]);

impl Planes {
    pub(super) fn visible(layers: Layers) -> Self {
        let mask = |layer| u64::from(layers.contains(layer)).wrapping_neg();
        Self([mask(Layer::Ground), mask(Layer::Air), 0])
    }

    pub(super) fn with_hidden(layers: Layers) -> Self {
        let mut planes = Self::visible(layers);
        planes.0[HIDDEN] = u64::MAX;
        planes
    }

    fn select(self, tiles: &[u64; 3]) -> u64 {
        tiles[GROUND] & self.0[GROUND] | tiles[AIR] & self.0[AIR] | tiles[HIDDEN] & self.0[HIDDEN]
    }
}

#[derive(Clone, Debug, Default)]
struct Block {
    occupied: [u64; 3],
    changed: [u64; 3],
    /// Its place in the directory.
    address: usize,
}

impl Block {
    fn anyone(&self) -> u64 {
        self.occupied[GROUND] | self.occupied[AIR] | self.occupied[HIDDEN]
    }
}

/// The units on one tile form a ring.
#[derive(Clone, Copy, Debug)]
struct Link {
    next: Slot,
    plane: u8,
}

/// The block that stands for every empty part of the board.
const EMPTY: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    board: Board,
    columns: usize,
    /// For each 8 x 8 part of the board, row by row, its block.
    directory: Vec<u32>,
    blocks: Vec<Block>,
    /// For each block, one unit of the ring on each occupied tile.
    rings: Vec<[Slot; 64]>,
    /// By slot.
    links: Vec<Link>,
    changed_blocks: Vec<u32>,
    spare_blocks: Vec<u32>,
}

impl Grid {
    pub(super) fn new(board: Board) -> Self {
        let columns = (board.width() as usize).div_ceil(8);
        let rows = (board.height() as usize).div_ceil(8);
        Self {
            board,
            columns,
            directory: vec![EMPTY; columns * rows],
            blocks: vec![Block::default()],
            rings: vec![[Slot(0); 64]],
            links: Vec::new(),
            changed_blocks: Vec::new(),
            spare_blocks: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.blocks.drain(1..).for_each(|block| self.directory[block.address] = EMPTY);
        self.links.clear();
        self.changed_blocks.clear();
        self.spare_blocks.clear();
    }

    /// A sort key that keeps the tiles of a block together, and the blocks in reading order.
    pub(super) fn block_order(tile: IntVector2D) -> u32 {
        let block = (tile.y / 8 * (Board::MAX_SIDE / 8) + tile.x / 8) as u32;
        block * 64 + bit_of(tile) as u32
    }

    /// How many slots have been placed.
    pub(super) fn slots(&self) -> usize {
        self.links.len()
    }

    /// Places the next slots.
    pub(super) fn extend<'a>(&mut self, units: impl ExactSizeIterator<Item = &'a UnitView>) {
        // A unit keeps at most two blocks in use: the one it is in, and the one it has just left.
        let most_blocks = 1 + self.directory.len().min(2 * (self.links.len() + units.len()));
        self.blocks.reserve(most_blocks.saturating_sub(self.blocks.len()));
        self.rings.reserve(most_blocks.saturating_sub(self.rings.len()));
        self.changed_blocks.reserve(most_blocks.saturating_sub(self.changed_blocks.len()));
        self.spare_blocks.reserve(most_blocks.saturating_sub(self.spare_blocks.len()));
        for unit in units {
            let slot = Slot(self.links.len() as u32);
            let plane = if unit.hidden { HIDDEN } else { unit.layer as usize };
            self.links.push(Link { next: slot, plane: plane as u8 });
            self.insert(slot, unit.position);
        }
    }

    pub(super) fn insert(&mut self, slot: Slot, tile: IntVector2D) {
        let address = self.address_of(tile);
        if self.directory[address] == EMPTY {
            self.open_block(address);
        }
        let (block, bit) = (self.mark_changed(slot, tile), bit_of(tile));
        if self.blocks[block].anyone() & 1 << bit == 0 {
            self.rings[block][bit] = slot;
        } else {
            let resident = &mut self.links[self.rings[block][bit].index()];
            self.links[slot.index()].next = std::mem::replace(&mut resident.next, slot);
        }
        let plane = self.plane_of(slot);
        self.blocks[block].occupied[plane] |= 1 << bit;
    }

    pub(super) fn remove(&mut self, slot: Slot, tile: IntVector2D) {
        let (block, bit, plane) =
            (self.mark_changed(slot, tile), bit_of(tile), self.plane_of(slot));
        let (mut previous, mut plane_still_occupied) = (slot, false);
        for mate in self.tile_mates(slot) {
            previous = mate;
            plane_still_occupied |= self.plane_of(mate) == plane;
        }
        self.links[previous.index()].next = self.links[slot.index()].next;
        self.links[slot.index()].next = slot;
        self.rings[block][bit] = previous;
        self.blocks[block].occupied[plane] &= !(u64::from(!plane_still_occupied) << bit);
    }

    /// Notes that the unit on `tile` has changed, and returns the tile's block.
    pub(super) fn mark_changed(&mut self, slot: Slot, tile: IntVector2D) -> usize {
        let (index, plane) = (self.directory[self.address_of(tile)], self.plane_of(slot));
        let changed = &mut self.blocks[index as usize].changed;
        if changed[GROUND] | changed[AIR] | changed[HIDDEN] == 0 {
            self.changed_blocks.push(index);
        }
        changed[plane] |= 1 << bit_of(tile);
        index as usize
    }

    pub(super) fn forget_changes(&mut self) {
        for index in self.changed_blocks.drain(..) {
            let block = &mut self.blocks[index as usize];
            block.changed = [0; 3];
            if block.anyone() == 0 {
                self.directory[block.address] = EMPTY;
                self.spare_blocks.push(index);
            }
        }
    }

    pub(super) fn is_alone(&self, slot: Slot) -> bool {
        self.links[slot.index()].next == slot
    }

    /// The others on a unit's tile.
    pub(super) fn tile_mates(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let mut mate = slot;
        std::iter::from_fn(move || {
            mate = self.links[mate.index()].next;
            (mate != slot).then_some(mate)
        })
    }

    pub(super) fn changed_near(&self, centre: IntVector2D, radius: u8, planes: Planes) -> bool {
        let mut changed = 0;
        self.for_each_block(centre, radius, |block, square| {
            changed |= planes.select(&self.blocks[block].changed) & square;
        });
        changed != 0
    }

    /// Visits every unit in `planes` within Chebyshev distance `radius` of `centre`.
    pub(super) fn for_each_near(
        &self,
        centre: IntVector2D,
        radius: u8,
        planes: Planes,
        mut visit: impl FnMut(Slot),
    ) {
        self.for_each_block(centre, radius, |block, square| {
            let mut tiles = planes.select(&self.blocks[block].occupied) & square;
            while tiles != 0 {
                let first = self.rings[block][tiles.trailing_zeros() as usize];
                tiles &= tiles - 1;
                let mut slot = first;
                loop {
                    let Link { next, plane } = self.links[slot.index()];
                    if planes.0[usize::from(plane)] != 0 {
                        visit(slot);
                    }
                    slot = next;
                    if slot == first {
                        break;
                    }
                }
            }
        });
    }

    /// Visits each block that a square overlaps, with the bits of the tiles that it covers there.
    fn for_each_block(&self, centre: IntVector2D, radius: u8, mut visit: impl FnMut(usize, u64)) {
        let radius = i32::from(radius);
        let (left, top) =
            (centre.x.saturating_sub(radius).max(0), centre.y.saturating_sub(radius).max(0));
        let right = centre.x.saturating_add(radius).min(self.board.width() - 1);
        let bottom = centre.y.saturating_add(radius).min(self.board.height() - 1);
        let mut y = top;
        while y <= bottom {
            let last_y = bottom.min(y | 7);
            let rows = u64::MAX << (8 * (y & 7)) & u64::MAX >> (56 - 8 * (last_y & 7));
            let mut x = left;
            while x <= right {
                let last_x = right.min(x | 7);
                let in_one_row = 0xFF << (x & 7) & 0xFF >> (7 - (last_x & 7));
                let block = self.directory[self.address_of(IntVector2D::new(x, y))];
                visit(block as usize, rows & (in_one_row * 0x0101_0101_0101_0101));
                x = last_x + 1;
            }
            y = last_y + 1;
        }
    }

    #[cold]
    fn open_block(&mut self, address: usize) {
        let index = self.spare_blocks.pop().unwrap_or_else(|| {
            self.blocks.push(Block::default());
            self.blocks.len() as u32 - 1
        });
        if self.rings.len() < self.blocks.len() {
            self.rings.push([Slot(0); 64]);
        }
        self.blocks[index as usize].address = address;
        self.directory[address] = index;
    }

    fn address_of(&self, tile: IntVector2D) -> usize {
        tile.y as usize / 8 * self.columns + tile.x as usize / 8
    }

    fn plane_of(&self, slot: Slot) -> usize {
        self.links[slot.index()].plane.into()
    }
}

fn bit_of(tile: IntVector2D) -> usize {
    (tile.y & 7) as usize * 8 + (tile.x & 7) as usize
}
