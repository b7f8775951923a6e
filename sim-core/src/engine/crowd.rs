//! Which tiles are shut, by terrain or by a unit, where units do not stack: a bit for each.

use super::window::{Far, Window};
use crate::{Battlefield, IntVector2D, Layer, UnitView};

/// The shut tiles round the board, in whole bytes, so that no look ahead has to be clipped.
const BORDER: i32 = Far::RADIUS + 1;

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
    /// A narrow type tells the compiler that no address overflows.
    bytes_in_a_row: u16,
    /// A 1 for each tile that is not shut.
    free: Vec<u8>,
}

impl Floor {
    fn new(field: &Battlefield, layer: Layer) -> Self {
        let (width, height) = (field.board.width(), field.board.height());
        // Up to eight bytes of a row are read at once.
        let bytes_in_a_row = (width + 2 * BORDER) as usize / 8 + 7;
        let free = vec![0; bytes_in_a_row * (height + 2 * BORDER) as usize];
        let mut floor = Self { bytes_in_a_row: bytes_in_a_row as u16, free };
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
        (y * self.bytes_in_a_row as usize + x / 8, x % 8)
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

    /// The free tiles of a window around `centre`.
    #[inline(always)]
    pub(super) fn free_around<const WORDS: usize>(&self, centre: IntVector2D) -> Window<WORDS> {
        let corner = centre - IntVector2D::new(1, 1) * Window::<WORDS>::RADIUS;
        let (first, shift) = self.place_of(corner);
        let stride = usize::from(self.bytes_in_a_row);
        let rows = &self.free[first..][..(Window::<WORDS>::SIDE - 1) * stride + 8];
        Window::from_rows(|row| {
            let bytes = rows[row * stride..].first_chunk();
            bytes.map_or(0, |bytes| u64::from_le_bytes(*bytes)) >> shift
        })
    }
}
