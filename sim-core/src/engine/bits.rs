//! Going through the bits of a word.

/// The places of a word's ones, from the lowest.
#[derive(Clone, Debug, Default)]
pub(super) struct Bits(pub(super) u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = self.0.lowest_one()?;
        self.0 &= self.0 - 1;
        Some(place as usize)
    }

    /// The same as the standard one, but sure to be inlined.
    #[inline(always)]
    fn fold<B, F: FnMut(B, usize) -> B>(self, mut sum: B, mut add: F) -> B {
        for place in self {
            sum = add(sum, place);
        }
        sum
    }
}
