//! An exact record of what units and systems remember.

use std::hash::{Hash, Hasher};

/// Writes out every field of a value, so that two moments can be compared.
///
/// No one implements it: any type with `#[derive(Hash)]` has it, so there is no field to forget.
/// Nothing is really hashed. `Hash` is only the standard way to walk a value's fields, and the
/// manager keeps every byte, so two different states never look alike.
///
/// Keep countdowns rather than frame numbers, or the state will never come round again.
pub trait SaveState {
    /// Writes each field to `record`.
    fn save_state(&self, record: &mut dyn Hasher);
}

impl<T: Hash> SaveState for T {
    fn save_state(&self, mut record: &mut dyn Hasher) {
        self.hash(&mut record);
    }
}
