//! Ways to say how far apart two tiles are.

use std::ops::RangeInclusive;

use derive_more::Display;

use crate::IntVector2D;

/// A way to measure distance, whatever lies between.
///
/// ```text
/// Manhattan    Chebyshev    Euclidean    Hex
/// 4 3 2 3 4    2 2 2 2 2    3 2 2 2 3    4 3 2 2 2
/// 3 2 1 2 3    2 1 1 1 2    2 1 1 1 2     3 2 1 1 2
/// 2 1 * 1 2    2 1 * 1 2    2 1 * 1 2      2 1 * 1 2
/// 3 2 1 2 3    2 1 1 1 2    2 1 1 1 2       2 1 1 2 3
/// 4 3 2 3 4    2 2 2 2 2    3 2 2 2 3        2 2 2 3 4
/// ```
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Measure {
    /// The steps, without diagonals.
    Manhattan,
    /// The steps, when a diagonal is one.
    Chebyshev,
    /// The straight line. A range takes it rounded to the nearest whole, and an order exactly.
    Euclidean,
    /// The steps between hexes, in axial coordinates: x is q and y is r.
    #[display("hex")]
    Hex,
}

impl Measure {
    /// The distance between two tiles, in whole tiles.
    #[inline]
    pub fn distance(self, from: impl Into<IntVector2D>, to: impl Into<IntVector2D>) -> u64 {
        let (from, to) = (from.into(), to.into());
        match self {
            Self::Euclidean => from.rounded_distance(to).into(),
            _ => self.key(from, to),
        }
    }

    /// Whether the [distance](Self::distance) is in `range`.
    #[inline]
    pub fn is_in(
        self,
        range: &RangeInclusive<u32>,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
    ) -> bool {
        let (from, to) = (from.into(), to.into());
        let is_within = |range| self.is_within(range, from, to);
        is_within(*range.end()) && !range.start().checked_sub(1).is_some_and(is_within)
    }

    /// Whether the [distance](Self::distance) is at most `range`. It takes no square root.
    #[inline]
    pub fn is_within(
        self,
        range: u32,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
    ) -> bool {
        let range = u64::from(range);
        // Halfway to the next whole, the square is range² + range + ¼.
        self.key(from, to) <= if self == Self::Euclidean { range * range + range } else { range }
    }

    /// A number that sorts as the distance does before any rounding.
    #[inline]
    pub fn key(self, from: impl Into<IntVector2D>, to: impl Into<IntVector2D>) -> u64 {
        self.key_of(offset(from.into(), to.into()))
    }

    #[inline(always)]
    pub(super) fn key_of(self, [dx, dy]: [i64; 2]) -> u64 {
        let (across, down) = (dx.unsigned_abs(), dy.unsigned_abs());
        match self {
            Self::Manhattan => across + down,
            Self::Chebyshev => across.max(down),
            Self::Euclidean => (across * across).saturating_add(down * down),
            Self::Hex => across.max(down).max((dx + dy).unsigned_abs()),
        }
    }
}

/// `to - from`, in a type that holds it for any two tiles.
#[inline]
pub(crate) fn offset(from: IntVector2D, to: IntVector2D) -> [i64; 2] {
    [i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)]
}
