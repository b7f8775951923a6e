//! An exact record of what units and systems remember.

use std::hash::{Hash, Hasher};

/// Where units and systems write their changing fields, so that two frames can be compared.
///
/// Keep countdowns rather than frame numbers, or the state will never come round again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State(Bytes);

impl State {
    /// Records a value: a number, a tuple, or anything with `#[derive(Hash)]`.
    ///
    /// Nothing is hashed. `Hash` is only the standard way to walk a value's fields, and every
    /// byte is kept, so two different states never look alike.
    pub fn record(&mut self, value: impl Hash) {
        value.hash(&mut self.0);
    }

    /// Notes where one writer's part ends, so that bytes cannot pass for the next writer's.
    pub(crate) fn section(&mut self, write: impl FnOnce(&mut Self)) {
        write(self);
        self.record(self.0.0.len() as u32);
    }

    pub(crate) fn clear(&mut self) {
        self.0.0.clear();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// `Hash::hash` only writes, so no one asks for a result.
    fn finish(&self) -> u64 {
        0
    }
}
