//! A set of units, as a bit for each slot. It is gone through in the order of memory, which is
//! also by kind, so the processor can guess both what to fetch and what code comes next.

use super::Slot;
use super::bits::Bits;

#[derive(Clone, Debug, Default)]
pub(super) struct SlotSet(Vec<u64>);

impl SlotSet {
    /// Empties it, and takes its room away.
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn make_room(&mut self, slots: usize) {
        self.0.resize(slots.div_ceil(64), 0);
    }

    pub(super) fn contains(&self, slot: Slot) -> bool {
        self.0[slot.word()] & slot.bit() != 0
    }

    pub(super) fn insert(&mut self, slot: Slot) {
        self.0[slot.word()] |= slot.bit();
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        self.0[slot.word()] &= !slot.bit();
    }

    pub(super) fn set(&mut self, slot: Slot, is_in: bool) {
        let word = &mut self.0[slot.word()];
        *word = *word & !slot.bit() | if is_in { slot.bit() } else { 0 };
    }

    /// Its members among the 64 slots of one word, unless that is past its end.
    pub(super) fn word(&self, index: usize) -> Option<u64> {
        self.0.get(index).copied()
    }

    pub(super) fn word_mut(&mut self, index: usize) -> &mut u64 {
        &mut self.0[index]
    }

    /// How many words it has room for.
    pub(super) const fn words(&self) -> usize {
        self.0.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Slot> {
        let mut cursor = Cursor::default();
        std::iter::from_fn(move || cursor.next(|index| self.word(index)))
    }
}

/// A place in a pass over a set. It borrows nothing, so the battle can change on the way.
#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    words_read: usize,
    /// The first slot of the last one, and what is left of it.
    first: u32,
    left: Bits,
}

impl Cursor {
    /// The next slot of the set that has each `word`. After the last, it starts again.
    #[inline(always)]
    pub(super) fn next(&mut self, mut word: impl FnMut(usize) -> Option<u64>) -> Option<Slot> {
        loop {
            if let Some(bit) = self.left.next() {
                return Some(Slot(self.first | bit as u32));
            }
            let Some(next) = word(self.words_read) else {
                self.words_read = 0;
                return None;
            };
            let Slot(first) = Slot::in_word(self.words_read, 0);
            *self = Self { words_read: self.words_read + 1, first, left: Bits(next) };
        }
    }
}
