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

/// The ones of one word after another, each with its word's label. `next_word` is given the last.
pub(super) struct Words<L, N> {
    label: L,
    bits: Bits,
    next_word: N,
}

impl<L, N> Words<L, N> {
    pub(super) fn new((label, word): (L, u64), next_word: N) -> Self {
        Self { label, bits: Bits(word), next_word }
    }
}

impl<L: Copy, N: FnMut(L) -> Option<(L, u64)>> Iterator for Words<L, N> {
    type Item = (L, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(L, usize)> {
        loop {
            if let Some(place) = self.bits.next() {
                return Some((self.label, place));
            }
            (self.label, self.bits.0) = (self.next_word)(self.label)?;
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, (L, usize)) -> B>(mut self, mut sum: B, mut add: F) -> B {
        loop {
            for place in self.bits {
                sum = add(sum, (self.label, place));
            }
            let Some((label, word)) = (self.next_word)(self.label) else { return sum };
            (self.label, self.bits) = (label, Bits(word));
        }
    }
}
