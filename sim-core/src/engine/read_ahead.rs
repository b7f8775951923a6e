//! Brings units into the processor's cache just before a phase needs them.
//!
//! A unit reaches for its neighbours in an order that the processor cannot foresee, so in a huge
//! battle it waits for each in turn. A plain loop over the same units waits for many at once.

use std::ops::Range;

use super::grid::Grid;
use super::{Roster, Slot};

/// Fewer units than this stay in the cache from one phase to the next.
const WORTH_READING_AHEAD: usize = 30_000;
/// How far ahead a neighbour can be stored, at a usual density.
const LEAD: usize = 600;
const CHUNK: usize = 1000;

/// Reading ahead works only on slots that come in order.
pub(crate) fn sort_for_reading_ahead(slots: &mut [Slot], roster: &Roster) {
    if roster.living().len() >= WORTH_READING_AHEAD {
        slots.sort_unstable();
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct ReadAhead {
    /// The slots whose neighbours have been read.
    ready: Range<u32>,
}

impl ReadAhead {
    #[inline(always)]
    pub(super) fn reach<T>(&mut self, slot: Slot, living: &[Slot], grid: &Grid<T>) {
        if living.len() >= WORTH_READING_AHEAD && !self.ready.contains(&slot.0) {
            self.read_from(slot, living, grid);
        }
    }

    #[cold]
    fn read_from<T>(&mut self, slot: Slot, living: &[Slot], grid: &Grid<T>) {
        let place_of = |slot: u32| living.partition_point(|other| other.0 < slot);
        let (here, read_to) = (place_of(slot.0), place_of(self.ready.end) + LEAD);
        let start = if slot.0 < self.ready.start { here } else { here.max(read_to) };
        grid.touch(&living[start.min(living.len())..living.len().min(here + CHUNK + LEAD)]);
        self.ready = slot.0..living.get(here + CHUNK).map_or(u32::MAX, |slot| slot.0);
    }
}
