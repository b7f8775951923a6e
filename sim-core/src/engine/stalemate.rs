//! The proof that a battle has come round again.
//!
//! A frame in which the total HP falls lower than ever cannot be a repeat. Counting from the last
//! such frame, the whole state is saved after 1, 4, 16, 64, ... frames, and each frame is compared
//! with the last one saved. Every cycle is caught once the gaps are longer than it is.

use std::hash::{Hash, Hasher};

use super::Engine;
use crate::{IntVector2D, System, UnitId};

/// The part of a unit's state that the manager can compare without calling the unit.
type Outline = (UnitId, IntVector2D, u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct RepeatFinder {
    lowest_total_hp: Option<u64>,
    quiet_frames: u64,
    /// The quiet frame that is saved below, or 0 for none.
    saved_at: u64,
    saved_outlines: Vec<Outline>,
    saved_state: Bytes,
    state_now: Bytes,
    period: Option<u64>,
}

impl RepeatFinder {
    /// Forgets the past, as it must when a unit is spawned.
    pub(crate) const fn restart(&mut self) {
        (self.lowest_total_hp, self.period) = (None, None);
    }

    pub(crate) const fn period(&self) -> Option<u64> {
        self.period
    }

    /// Looks at the state after a frame.
    pub(crate) fn review(&mut self, engine: &Engine, systems: &[Box<dyn System>]) {
        let total_hp = engine.world.total_hp;
        if self.lowest_total_hp.is_none_or(|lowest| total_hp < lowest) {
            (self.lowest_total_hp, self.quiet_frames, self.saved_at) = (Some(total_hp), 0, 0);
            return;
        }
        if self.period.is_some() {
            return;
        }
        self.quiet_frames += 1;
        let outlines = || engine.views_in_play().map(|unit| (unit.id, unit.position, unit.hp));
        if self.saved_at > 0 && outlines().eq(self.saved_outlines.iter().copied()) {
            self.state_now.save(engine, systems);
            if self.state_now == self.saved_state {
                self.period = Some(self.quiet_frames - self.saved_at);
                return;
            }
        }
        if self.quiet_frames >= 4 * self.saved_at {
            self.saved_at = self.quiet_frames;
            self.saved_outlines.clear();
            self.saved_outlines.extend(outlines());
            self.saved_state.save(engine, systems);
        }
    }
}

/// Everything that was written to it, unhashed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bytes(Vec<u8>);

impl Bytes {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    fn save(&mut self, engine: &Engine, systems: &[Box<dyn System>]) {
        self.clear();
        for slot in engine.roster.living() {
            if engine.world.clocks.are_kept() {
                engine.world.clocks.exactly(slot).hash(self);
            }
            engine.unit(slot).save_state(self);
            self.end_section();
        }
        for system in systems {
            system.save_state(self);
            self.end_section();
        }
    }

    /// Notes where one writer's part ends, so that bytes cannot pass for the next writer's.
    fn end_section(&mut self) {
        self.write_u32(self.0.len() as u32);
    }
}

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// `Hash::hash` only writes, so no one asks for a result.
    fn finish(&self) -> u64 {
        0
    }
}
