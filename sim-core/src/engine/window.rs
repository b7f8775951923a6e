//! A set of the tiles around a walker, small enough to work on a word at a time.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

use super::bits::Bits;
use crate::{Board, IntVector2D};

/// The 15 x 15 tiles in which a walker looks for a way round others.
pub(super) type Near = Window<4>;
/// The 31 x 31 in which a chaser looks for a way to get its prey in reach.
pub(super) type Far = Window<16>;

/// Some tiles, named by their offsets from the walker.
///
/// Each row has a spare bit, which keeps a sideways shift out of the next. The rows are dealt to
/// the words like cards, so the tile below another has the same bit of the next word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window<const WORDS: usize>([u64; WORDS]);

/// For each of some parallel lines in turn, the tiles that lie before it.
type Lines<const WORDS: usize> = [Window<WORDS>; 64];

impl<const WORDS: usize> Window<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);
    const ROW_BITS: usize = (64 * WORDS).isqrt();
    /// How many steps ahead it reaches.
    pub(super) const RADIUS: i32 = Self::ROW_BITS as i32 / 2 - 1;
    pub(super) const SIDE: usize = Self::ROW_BITS - 1;

    const BY_X: &Lines<WORDS> = &Self::lines(1, 0);
    const BY_Y: &Lines<WORDS> = &Self::lines(0, 1);
    const BY_X_PLUS_Y: &Lines<WORDS> = &Self::lines(1, 1);
    const BY_X_MINUS_Y: &Lines<WORDS> = &Self::lines(1, -1);

    /// The lines on which `a * x + b * y` is from -32 to 31.
    const fn lines(a: i32, b: i32) -> Lines<WORDS> {
        let (mut lines, mut tile, side) = ([Self::EMPTY; 64], 0, Self::SIDE as i32);
        while tile < side * side {
            let (x, y) = (tile % side - Self::RADIUS, tile / side - Self::RADIUS);
            let ((word, bit), mut line) = (Self::place_of(IntVector2D::new(x, y)), 63);
            while line - 32 > a * x + b * y {
                lines[line as usize].0[word] |= bit;
                line -= 1;
            }
            tile += 1;
        }
        lines
    }

    const fn place_of(offset: IntVector2D) -> (usize, u64) {
        let (column, row) =
            ((offset.x + Self::RADIUS) as usize, (offset.y + Self::RADIUS) as usize);
        (row % WORDS, 1 << (row / WORDS * Self::ROW_BITS + column))
    }

    #[inline(always)]
    fn band(lines: &Lines<WORDS>, middle: i32, radius: i32) -> Self {
        let before = |line: i32| lines[(line + 32).clamp(0, 63) as usize];
        before(middle + radius + 1) & !before(middle - radius)
    }

    /// The tiles within a Chebyshev distance of `centre`, which may be outside the window.
    #[inline(always)]
    pub(super) fn square(centre: IntVector2D, radius: i32) -> Self {
        Self::band(Self::BY_X, centre.x, radius) & Self::band(Self::BY_Y, centre.y, radius)
    }

    /// The same for a Manhattan distance.
    #[inline(always)]
    pub(super) fn diamond(centre: IntVector2D, radius: i32) -> Self {
        Self::band(Self::BY_X_PLUS_Y, centre.x + centre.y, radius)
            & Self::band(Self::BY_X_MINUS_Y, centre.x - centre.y, radius)
    }

    /// `row` gives each from the top, with its leftmost tile in the lowest bit.
    #[inline(always)]
    pub(super) fn from_rows(row: impl Fn(usize) -> u64) -> Self {
        let placed = |index: usize| {
            let tiles = if index < Self::SIDE { row(index) & ((1 << Self::SIDE) - 1) } else { 0 };
            tiles << (index / WORDS * Self::ROW_BITS)
        };
        let mut words = [0; WORDS];
        for first in (0..Self::ROW_BITS).step_by(WORDS) {
            for (index, word) in (first..).zip(&mut words) {
                *word |= placed(index);
            }
        }
        Self(words)
    }

    pub(super) const fn contains(&self, offset: IntVector2D) -> bool {
        let (word, bit) = Self::place_of(offset);
        self.0[word] & bit != 0
    }

    #[must_use]
    pub(super) const fn with(mut self, offset: IntVector2D) -> Self {
        let (word, bit) = Self::place_of(offset);
        self.0[word] |= bit;
        self
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    /// The tiles one step from any of these, among those that are `free`.
    #[inline(always)]
    pub(super) fn neighbours(self, free: Self) -> Self {
        let Self(words) = self;
        let around = |index: usize| {
            let above =
                if index == 0 { words[WORDS - 1] << Self::ROW_BITS } else { words[index - 1] };
            let below = words.get(index + 1).map_or(words[0] >> Self::ROW_BITS, |&word| word);
            words[index] << 1 | words[index] >> 1 | above | below
        };
        Self(array::from_fn(around)) & free
    }

    pub(super) fn for_each(self, mut visit: impl FnMut(IntVector2D)) {
        for (index, word) in self.0.into_iter().enumerate() {
            for bit in Bits(word) {
                let (column, row) = (bit % Self::ROW_BITS, bit / Self::ROW_BITS * WORDS + index);
                visit(IntVector2D::new(column as i32 - Self::RADIUS, row as i32 - Self::RADIUS));
            }
        }
    }

    pub(super) fn those_that(self, test: impl Fn(IntVector2D) -> bool) -> Self {
        let mut passed = Self::EMPTY;
        self.for_each(|offset| {
            if test(offset) {
                passed = passed.with(offset);
            }
        });
        passed
    }
}

impl Near {
    /// The tiles from which a way to `goal` could cost `limit` or less. No step costs under 1.
    pub(super) fn no_dearer(goal: IntVector2D, limit: u32) -> Self {
        Self::diamond(goal, limit.min(2 * Board::MAX_SIDE as u32) as i32)
    }

    /// The same tiles.
    pub(super) fn widened(self) -> Far {
        let margin = (Far::RADIUS - Self::RADIUS) as usize;
        let row = |index: usize| self.0[index % 4] >> (index / 4 * Self::ROW_BITS) & 0xFFFF;
        let is_inside = |index: &usize| *index < Self::SIDE;
        Far::from_rows(|index| index.checked_sub(margin).filter(is_inside).map_or(0, row) << margin)
    }
}

impl<const WORDS: usize> BitAnd for Window<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Not for Window<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn tiles<const WORDS: usize>(window: Window<WORDS>) -> Vec<[i32; 2]> {
        let mut tiles = Vec::new();
        window.for_each(|tile| tiles.push(tile.into()));
        tiles.sort_unstable();
        tiles
    }

    fn check<const WORDS: usize>(centre: IntVector2D, radius: i32) {
        let all = || -Window::<WORDS>::RADIUS..=Window::<WORDS>::RADIUS;
        let within = |distance: fn(IntVector2D, IntVector2D) -> u32, radius: i32| -> Vec<_> {
            let everywhere = all().flat_map(|x| all().map(move |y| [x, y]));
            everywhere.filter(|&tile| distance(centre, tile.into()) as i32 <= radius).collect()
        };
        let square = Window::<WORDS>::square(centre, radius);
        assert_eq!(tiles(square), within(IntVector2D::chebyshev_distance, radius));
        let diamond = Window::<WORDS>::diamond(centre, radius);
        assert_eq!(tiles(diamond), within(IntVector2D::manhattan_distance, radius));
    }

    #[rstest]
    fn squares_and_diamonds_are_cut_off_at_the_edge(
        #[values([0, 0], [3, -6], [-15, 15], [40, 2], [-9, -8000])] centre: [i32; 2],
        #[values(0, 1, 7, 30, 8003)] radius: i32,
    ) {
        check::<4>(centre.into(), radius);
        check::<16>(centre.into(), radius);
    }
}
