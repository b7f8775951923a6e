//! A waiting tile as one number, so that one comparison does the work of four.

use crate::IntVector2D;

/// A number that holds, from the top: the promise within its bucket, the tie-break, the row and
/// the column. Rows and columns count from the corner of the map, so they are never negative.
pub(crate) trait Key: Copy + Ord + Into<u128> {
    const REMAINDER_BITS: u32;
    const TIE_BITS: u32;
    const AXIS_BITS: u32;

    fn from_bits(bits: u128) -> Self;

    #[inline(always)]
    fn pack(remainder: u64, tie_break: u32, [column, row]: [u32; 2]) -> Self {
        let tie_break = u64::from(tie_break).min((1 << Self::TIE_BITS) - 1);
        let rank = u128::from(remainder << Self::TIE_BITS | tie_break);
        let tile = u128::from(u64::from(row) << Self::AXIS_BITS | u64::from(column));
        Self::from_bits(rank << (2 * Self::AXIS_BITS) | tile)
    }

    #[inline(always)]
    fn remainder(self) -> u64 {
        (self.into() >> (Self::TIE_BITS + 2 * Self::AXIS_BITS)) as u64
    }

    #[inline(always)]
    fn tile(self, corner: IntVector2D) -> IntVector2D {
        let axis = |shift: u32| (self.into() >> shift & ((1 << Self::AXIS_BITS) - 1)) as i32;
        IntVector2D::new(
            corner.x.wrapping_add(axis(0)),
            corner.y.wrapping_add(axis(Self::AXIS_BITS)),
        )
    }
}

/// For an endless map.
impl Key for u128 {
    const REMAINDER_BITS: u32 = 32;
    const TIE_BITS: u32 = 32;
    const AXIS_BITS: u32 = 32;

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        bits
    }
}

/// For a map with [`Bounds`](crate::geometry::Bounds). It is quicker to sort.
impl Key for u64 {
    const REMAINDER_BITS: u32 = 14;
    const TIE_BITS: u32 = 18;
    const AXIS_BITS: u32 = 16;

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        bits as Self
    }
}
