//! Brings units into the processor's cache just before a phase needs them.
//!
//! A unit reaches for its neighbours in an order that the processor cannot foresee, so in a huge
//! battle it waits for each in turn. A plain loop over the same units waits for many at once.

use std::ops::Range;

use super::Slot;
use super::layout::NEIGHBOURS;
use crate::Unit;

/// Fewer units than this stay in the cache from one phase to the next.
const WORTH_READING_AHEAD: usize = 30_000;
/// How many slots ahead a neighbour can be, at a usual density.
const LEAD: usize = NEIGHBOURS + 400;
const CHUNK: usize = 1000;

#[derive(Clone, Debug, Default)]
pub(super) struct ReadAhead {
    is_on: bool,
    /// The slots whose neighbours have been read.
    ready: Range<usize>,
}

impl ReadAhead {
    /// The dead are read too, so it stops paying once they are most of the slots.
    pub(super) const fn adapt(&mut self, living: usize, slots: usize) {
        self.is_on = living >= WORTH_READING_AHEAD && living * 4 >= slots;
    }

    /// Notes that a phase has come to `slot`, and lets `touch` read the slots that are due.
    #[inline(always)]
    pub(super) fn reach(&mut self, slot: Slot, touch: impl FnOnce(Range<usize>)) {
        if self.is_on && !self.ready.contains(&slot.index()) {
            touch(self.move_to(slot.index()));
        }
    }

    fn move_to(&mut self, here: usize) -> Range<usize> {
        let start = if here < self.ready.start { here } else { here.max(self.ready.end + LEAD) };
        self.ready = here..here + CHUNK;
        start..self.ready.end + LEAD
    }
}

/// Reads a word of each unit.
pub(super) fn touch<'a>(units: impl Iterator<Item = &'a dyn Unit>) {
    std::hint::black_box(units.map(|unit| unit.body().view.hp).max());
}
