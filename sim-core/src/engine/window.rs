//! A set of the tiles that a walker can look ahead to, small enough to flood a ring at a time.

use std::ops::{BitAnd, BitOr, Not};

use crate::IntVector2D;

/// How many steps ahead a walker looks for a way round others.
pub(super) const LOOK_AHEAD: i32 = 7;

/// Some of the 15 x 15 tiles around a walker, named by their offsets from it. A row takes 16 bits,
/// and the spare one keeps a sideways shift out of the next row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window([u64; 4]);

impl Window {
    pub(super) const SIDE: usize = 2 * LOOK_AHEAD as usize + 1;
    pub(super) const EMPTY: Self = Self([0; 4]);

    /// A 1 at the start of each row of a word.
    const ROWS: u64 = 0x0001_0001_0001_0001;

    #[inline(always)]
    pub(super) fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        let mut words = [0; 4];
        for index in 0..Self::SIDE {
            words[index / 4] |= u64::from(row(index) & 0x7FFF) << (index % 4 * 16);
        }
        Self(words)
    }

    /// The tiles within `radius` of `centre`, which may be outside the window.
    pub(super) fn square(centre: IntVector2D, radius: i32) -> Self {
        let span = |middle: i32| {
            [middle - radius, middle + radius + 1]
                .map(|end| (end + LOOK_AHEAD).clamp(0, Self::SIDE as i32))
        };
        let ([left, right], [top, bottom]) = (span(centre.x), span(centre.y));
        let columns = Self::ROWS * ((1 << right) - (1 << left));
        let from_row = |row: i32| u64::MAX.unbounded_shl(16 * row.max(0) as u32);
        Self([0, 4, 8, 12].map(|first| columns & from_row(top - first) & !from_row(bottom - first)))
    }

    /// In each row, the nearest tile on either side of a column, which may be outside the window.
    pub(super) fn nearest_to_column(self, column: i32) -> Self {
        let east = u16::MAX << (column + LOOK_AHEAD).clamp(0, Self::SIDE as i32);
        Self::from_rows(|index| {
            let row = (self.0[index / 4] >> (index % 4 * 16)) as u16;
            let (west, east) = (row & !east, row & east);
            (east & east.wrapping_neg()) | west.checked_ilog2().map_or(0, |bit| 1 << bit)
        })
    }

    pub(super) fn those_that(self, test: impl Fn(IntVector2D) -> bool) -> Self {
        let mut passed = Self::EMPTY;
        if !self.is_empty() {
            self.for_each(|offset| {
                if test(offset) {
                    passed = passed | Self::only(offset);
                }
            });
        }
        passed
    }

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
