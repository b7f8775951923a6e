//! The bit masks that pick a rectangle of tiles out of two blocks by two.
//!
//! ```text
//!  0  1 ..  7
//!  8  9 .. 15      the bit of each tile of a block
//!     ..
//! 56 57 .. 63
//! ```

use std::ops::Range;

use crate::IntVector2D;

/// Some tiles of two blocks by two: a word for each block, in reading order.
pub(super) type Masks = [u64; 4];

/// The largest radius whose square always fits in two blocks by two.
pub(super) const NEAR: u8 = 4;

/// Up to this radius, no two tiles of a square have the same bit in their blocks.
pub(in crate::engine) const CLOSE: u8 = 3;

/// Some offsets within [`CLOSE`], as bits of a word, for a centre in each column of the top row.
#[derive(Clone, Debug)]
pub(in crate::engine) struct Shape([u64; 8]);

impl Shape {
    pub(in crate::engine) const WHOLE: Self = Self([u64::MAX; 8]);

    pub(in crate::engine) fn of(offsets: impl Iterator<Item = IntVector2D>) -> Self {
        let mut shape = Self([0; 8]);
        for offset in offsets {
            for (x, word) in (0..).zip(&mut shape.0) {
                *word |= 1 << bit_of(offset + IntVector2D::new(x, 0));
            }
        }
        shape
    }

    /// Whether it holds `tile`, which is within [`CLOSE`] of its `centre`.
    pub(in crate::engine) const fn holds(&self, centre: IntVector2D, tile: IntVector2D) -> bool {
        self.around(centre) >> bit_of(tile) & 1 != 0
    }

    pub(super) const fn around(&self, centre: IntVector2D) -> u64 {
        self.0[(centre.x & 7) as usize].rotate_left(8 * (centre.y & 7) as u32)
    }
}

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

pub(super) const fn bit_of(tile: IntVector2D) -> u8 {
    ((tile.y & 7) * 8 + (tile.x & 7)) as u8
}

/// The tiles within `radius` of `centre`, in the blocks that hold those within [`NEAR`].
#[inline(always)]
pub(super) fn around(centre: IntVector2D, radius: u8) -> &'static Masks {
    &AROUND[usize::from(radius.min(NEAR))][usize::from(bit_of(centre))]
}

/// By radius, and by the centre's bit.
static AROUND: [[Masks; 64]; NEAR as usize + 1] = {
    let (mut table, mut entry, near) = ([[[0; 4]; 64]; NEAR as usize + 1], 0, NEAR as i32);
    while entry < (near + 1) * 64 {
        let (radius, bit) = (entry / 64, entry % 64);
        let (x, y) = (((bit - near) & 7) + near, ((bit / 8 - near) & 7) + near);
        table[radius as usize][bit as usize] =
            rectangle(x - radius..x + radius + 1, y - radius..y + radius + 1);
        entry += 1;
    }
    table
};

/// The tiles of a block from column `first` on, and those up to column `last`.
pub(super) const fn columns(first: i32, last: i32) -> [u64; 2] {
    [FIRST_COLUMN * (0xFF << (first & 7) & 0xFF), FIRST_COLUMN * (0xFF >> (7 - (last & 7)))]
}

/// The same for rows.
pub(super) const fn rows(first: i32, last: i32) -> [u64; 2] {
    [u64::MAX << (8 * (first & 7)), u64::MAX >> (8 * (7 - (last & 7)))]
}

/// Columns and rows count from 0 to 15.
const fn rectangle(columns: Range<i32>, rows: Range<i32>) -> Masks {
    const fn rows_from(row: i32) -> u128 {
        u128::MAX.unbounded_shl(8 * row as u32)
    }
    let one_row: u64 = (1 << columns.end) - (1 << columns.start);
    let (west, east) = (FIRST_COLUMN * (one_row & 0xFF), FIRST_COLUMN * (one_row >> 8));
    let rows = rows_from(rows.start) & !rows_from(rows.end);
    let (upper, lower) = (rows as u64, (rows >> 64) as u64);
    [upper & west, upper & east, lower & west, lower & east]
}
