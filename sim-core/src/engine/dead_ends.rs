//! Remembers which walkers found no way round the crowd, since most will find none next time.

use super::Slot;
use super::window::Near;
use crate::{Direction, Trip};

/// A walker is blocked because none of the tiles that it can get to is better than its own. That
/// stays true for as long as it has the same trip and can get to no others. A chaser's long way
/// round is not remembered.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd {
    pub(super) trip: Trip,
    pub(super) usual: Direction,
    /// The step that it is kept from taking.
    pub(super) blocked: Direction,
    pub(super) reached: Near,
}

/// By slot, as far as the last walker that has met one.
#[derive(Clone, Debug, Default)]
pub(super) struct DeadEnds(Vec<Option<DeadEnd>>);

impl DeadEnds {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn note(&mut self, slot: Slot, dead_end: DeadEnd) {
        self.0.resize(self.0.len().max(slot.index() + 1), None);
        self.0[slot.index()] = Some(dead_end);
    }

    pub(super) fn of(&self, slot: Slot, trip: &Trip, usual: Direction) -> Option<&DeadEnd> {
        self.0.get(slot.index())?.as_ref().filter(|it| it.trip == *trip && it.usual == usual)
    }
}
