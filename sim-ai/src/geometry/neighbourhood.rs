//! Which tiles are one step apart, and how long the step is.

use std::iter;

use super::{Measure, offset};
use crate::IntVector2D;

/// The steps a walker can take. On squares they are always tried in this order: the straight ones
/// clockwise from north (-y), then the diagonals clockwise from north-east. On hexes they go
/// clockwise from (0, -1).
///
/// ```text
/// 7 0 4     0 1
/// 3 * 1    5 * 2
/// 6 2 5     4 3
/// ```
///
/// ```
/// use sim_ai::{IntVector2D, geometry::Neighbourhood};
///
/// let is_open = |tile| tile != IntVector2D::new(0, -1);
/// assert_eq!(Neighbourhood::Four.steps([0, 0], is_open).count(), 3);
/// assert_eq!(Neighbourhood::Eight.steps([0, 0], is_open).count(), 5);
/// assert_eq!(Neighbourhood::EightCuttingCorners.steps([0, 0], is_open).count(), 7);
/// assert_eq!(Neighbourhood::Hex.steps([0, 0], is_open).count(), 5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Neighbourhood {
    /// North, east, south and west.
    #[default]
    Four,
    /// The diagonals too, but only where both tiles beside the diagonal are open.
    Eight,
    /// The diagonals too, even between two walls.
    EightCuttingCorners,
    /// Like [`Eight`](Self::Eight), but a diagonal costs √2 times as much as a straight step.
    Octile,
    /// Like [`EightCuttingCorners`](Self::EightCuttingCorners), with diagonals that cost √2.
    OctileCuttingCorners,
    /// The six neighbours of a hex, in axial coordinates: x is q and y is r.
    Hex,
}

const SQUARE: [[i32; 2]; 8] =
    [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
const HEX: [[i32; 2]; 6] = [[0, -1], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0]];

/// For each direction on squares, the straight ones that pass beside it, a bit for each.
pub(crate) const BESIDE: [u8; 8] = [0, 0, 0, 0, 0b0011, 0b0110, 0b1100, 0b1001];

// Whole numbers add up the same in any order, which floats do not. Their ratio is √2 to 8 digits.
const STRAIGHT: u64 = 5741;
const DIAGONAL: u64 = 8119;

impl Neighbourhood {
    /// In the order in which they are declared.
    pub(crate) const ALL: [Self; 6] = [
        Self::Four,
        Self::Eight,
        Self::EightCuttingCorners,
        Self::Octile,
        Self::OctileCuttingCorners,
        Self::Hex,
    ];

    /// The open tiles one step from `from`. The grid ends where an `i32` does.
    pub fn steps(
        self,
        from: impl Into<IntVector2D>,
        is_open: impl Fn(IntVector2D) -> bool,
    ) -> impl Iterator<Item = IntVector2D> {
        let (from, mut open) = (from.into(), 0);
        self.for_each_step(
            from,
            |tile| is_open(tile).then_some(1),
            |direction, _, _| open |= 1 << direction,
        );
        directions(open).map(move |direction| from + self.ring()[direction].into())
    }

    /// The fewest steps between two tiles when nothing is in the way.
    #[inline]
    pub fn distance(self, from: impl Into<IntVector2D>, to: impl Into<IntVector2D>) -> u64 {
        self.measure().distance(from, to)
    }

    /// Calls `visit(direction, offset, cost)` for each step that `cost_of` allows, in order.
    #[inline(always)]
    pub(crate) fn for_each_step(
        self,
        from: IntVector2D,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
        mut visit: impl FnMut(usize, IntVector2D, u32),
    ) {
        let needs_room = matches!(self, Self::Eight | Self::Octile);
        let mut open = 0;
        self.for_each_direction(
            #[inline(always)]
            |direction, offset| {
                if (!needs_room || BESIDE[direction] & !open == 0)
                    && let Some((x, y)) =
                        from.x.checked_add(offset.x).zip(from.y.checked_add(offset.y))
                    && let Some(cost) = cost_of(IntVector2D::new(x, y))
                {
                    open |= 1 << direction;
                    // A free step would make an estimate too high, and a path no longer the cheapest.
                    visit(direction, offset, cost.max(1));
                }
            },
        );
    }

    /// Calls `visit` with each direction and its offset. It is written out because the compiler
    /// does not unroll a loop here, and only then are the offsets constants in `visit`.
    #[inline(always)]
    pub(crate) fn for_each_direction(self, mut visit: impl FnMut(usize, IntVector2D)) {
        macro_rules! visit_each {
            ($($direction:literal)*) => {$(
                if let Some(&offset) = self.offsets().get($direction) {
                    visit($direction, offset.into());
                }
            )*};
        }
        visit_each!(0 1 2 3 4 5 6 7);
    }

    /// The offset of a step in each direction. A direction is a place in this list.
    #[inline]
    pub(crate) fn offsets(self) -> &'static [[i32; 2]] {
        if self == Self::Four { &SQUARE[..4] } else { self.ring() }
    }

    /// The offsets of all the tiles that touch one, whether or not a walker can step to them.
    #[inline]
    pub(crate) fn ring(self) -> &'static [[i32; 2]] {
        if self == Self::Hex { &HEX } else { &SQUARE }
    }

    /// The bit that stands for `offset` in a set of directions, or 0 if it is not in the ring.
    pub(crate) fn bit_of(self, offset: IntVector2D) -> u8 {
        let direction = self.ring().iter().position(|&other| offset == other.into());
        direction.map_or(0, |direction| 1 << direction)
    }

    pub(crate) const fn is_octile(self) -> bool {
        matches!(self, Self::Octile | Self::OctileCuttingCorners)
    }

    /// The length of a straight step. Searches count costs in these parts.
    #[inline]
    pub(crate) const fn unit(self) -> u64 {
        self.length(0)
    }

    /// The length of a diagonal step.
    pub(crate) const fn diagonal(self) -> u64 {
        self.length(4)
    }

    /// The length of a step in `direction`.
    #[inline]
    pub(crate) const fn length(self, direction: usize) -> u64 {
        match (self.is_octile(), direction) {
            (false, _) => 1,
            (true, 0..4) => STRAIGHT,
            (true, _) => DIAGONAL,
        }
    }

    /// The length of the shortest way when nothing is in it.
    #[inline(always)]
    pub(crate) fn open_length(self, from: IntVector2D, to: IntVector2D) -> u64 {
        self.length_of(offset(from, to))
    }

    /// The same, for the offset from one end to the other.
    #[inline(always)]
    pub(crate) fn length_of(self, offset: [i64; 2]) -> u64 {
        if !self.is_octile() {
            return self.measure().key_of(offset);
        }
        let [across, down] = offset.map(i64::unsigned_abs);
        STRAIGHT * across.max(down) + (DIAGONAL - STRAIGHT) * across.min(down)
    }

    #[inline(always)]
    const fn measure(self) -> Measure {
        match self {
            Self::Four => Measure::Manhattan,
            Self::Hex => Measure::Hex,
            _ => Measure::Chebyshev,
        }
    }
}

/// The directions whose bits are set, in order.
#[inline(always)]
pub(crate) fn directions(mut bits: u8) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let direction = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(direction)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_steps(from: [i32; 2]) -> Vec<[i32; 2]> {
        Neighbourhood::Eight.steps(from, |_| true).map(Into::into).collect()
    }

    #[test]
    fn straight_steps_come_first_and_each_set_goes_clockwise() {
        let expected = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
        assert_eq!(open_steps([0, 0]), expected);
    }

    #[test]
    fn the_far_corners_of_the_grid_do_not_overflow() {
        assert_eq!(open_steps([i32::MAX, i32::MIN]).len(), 3);
        let across = Neighbourhood::Four.distance([i32::MIN; 2], [i32::MAX; 2]);
        assert_eq!(across, 2 * u64::from(u32::MAX));
    }
}
