//! Which tiles are shut, by terrain or by a unit, where units do not stack: a bit for each.

use std::ops::{BitAnd, BitOr, Not};

use crate::{Battlefield, IntVector2D, Layer, UnitView};

/// How many steps ahead a walker looks for a way round others.
pub(super) const LOOK_AHEAD: i32 = 7;
/// The shut tiles round the board, so that a window never has to be clipped.
const BORDER: i32 = 8;

#[derive(Clone, Debug)]
pub(super) struct Crowd([Floor; 2]);

impl Crowd {
    pub(super) fn new(field: &Battlefield) -> Self {
        Self([Layer::Ground, Layer::Air].map(|layer| Floor::new(field, layer)))
    }

    pub(super) const fn on(&self, layer: Layer) -> &Floor {
        &self.0[layer as usize]
    }

    pub(super) fn enter(&mut self, unit: &UnitView) {
        if !unit.hidden {
            self.0[unit.layer as usize].set(unit.position, true);
        }
    }

    pub(super) fn leave(&mut self, unit: &UnitView) {
        if !unit.hidden {
            self.0[unit.layer as usize].set(unit.position, false);
        }
    }
}

/// One layer.
#[derive(Clone, Debug)]
pub(super) struct Floor {
    bytes_in_a_row: usize,
    /// A 1 for each tile that is not shut.
    free: Vec<u8>,
}

impl Floor {
    fn new(field: &Battlefield, layer: Layer) -> Self {
        let (width, height) = (field.board.width(), field.board.height());
        // A window reads four bytes of a row at once.
        let bytes_in_a_row = (width + 2 * BORDER) as usize / 8 + 3;
        let free = vec![0; bytes_in_a_row * (height + 2 * BORDER) as usize];
        let mut floor = Self { bytes_in_a_row, free };
        for y in 0..height {
            for left in (0..width).step_by(8) {
                let admits = |x| u8::from(field.admits(IntVector2D::new(left + x, y), layer));
                let (byte, _) = floor.place_of(IntVector2D::new(left, y));
                floor.free[byte] = (0..8).fold(0, |bits, x| bits | admits(x) << x);
            }
        }
        floor
    }

    const fn place_of(&self, tile: IntVector2D) -> (usize, usize) {
        let (x, y) = ((tile.x + BORDER) as usize, (tile.y + BORDER) as usize);
        (y * self.bytes_in_a_row + x / 8, x % 8)
    }

    fn set(&mut self, tile: IntVector2D, is_shut: bool) {
        let (byte, bit) = self.place_of(tile);
        self.free[byte] = self.free[byte] & !(1 << bit) | u8::from(!is_shut) << bit;
    }

    /// The tile may be up to [`BORDER`] off the board.
    pub(super) fn is_shut(&self, tile: IntVector2D) -> bool {
        let (byte, bit) = self.place_of(tile);
        self.free[byte] >> bit & 1 == 0
    }

    /// The free tiles of the window around `centre`.
    pub(super) fn free_around(&self, centre: IntVector2D) -> Window {
        let (first, shift) = self.place_of(centre - IntVector2D::new(LOOK_AHEAD, LOOK_AHEAD));
        let mut window = Window::EMPTY;
        for row in 0..Window::SIDE {
            let bytes = self.free[first + row * self.bytes_in_a_row..].first_chunk();
            let bits = bytes.map_or(0, |bytes| u32::from_le_bytes(*bytes)) >> shift & 0x7FFF;
            window.0[row / 4] |= u64::from(bits) << (row % 4 * 16);
        }
        window
    }
}

/// Some of the 15 x 15 tiles around a walker, named by their offsets from it. A row takes 16 bits,
/// and the spare one keeps a sideways shift out of the next row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window([u64; 4]);

impl Window {
    const SIDE: usize = 2 * LOOK_AHEAD as usize + 1;
    pub(super) const EMPTY: Self = Self([0; 4]);

    pub(super) fn only(offset: IntVector2D) -> Self {
        let bit = ((offset.y + LOOK_AHEAD) * 16 + offset.x + LOOK_AHEAD) as usize;
        Self(std::array::from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    /// The tiles one step from any of these, among those that are `free`.
    pub(super) fn neighbours(self, free: Self) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let around = |index: usize| {
            let (above, here, below) = (word(index.wrapping_sub(1)), word(index), word(index + 1));
            here << 1 | here >> 1 | here << 16 | above >> 48 | here >> 16 | below << 48
        };
        Self(std::array::from_fn(around)) & free
    }

    pub(super) fn for_each(self, mut visit: impl FnMut(IntVector2D)) {
        for (first_bit, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                let bit = first_bit + word.trailing_zeros() as i32;
                word &= word - 1;
                visit(IntVector2D::new((bit & 15) - LOOK_AHEAD, (bit >> 4) - LOOK_AHEAD));
            }
        }
    }
}

impl BitAnd for Window {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Window {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Window {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
