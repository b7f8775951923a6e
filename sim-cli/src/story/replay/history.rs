//! A value over the frames of a battle.

use serde::Serialize;

/// The value, with its frame, each time that it changes.
#[derive(Serialize)]
pub(super) struct History<T>(Vec<(u64, T)>);

impl<T> Default for History<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> History<T> {
    pub(super) fn note(&mut self, frame: u64, value: T) {
        if self.0.last().is_none_or(|(_, last)| *last != value) {
            self.0.push((frame, value));
        }
    }
}
