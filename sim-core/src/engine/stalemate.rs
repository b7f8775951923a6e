//! The proof that a battle has come round again.
//!
//! A frame in which the total HP falls lower than ever cannot be a repeat. Counting from the last
//! such frame, the whole state is saved after 1, 4, 16, 64, ... frames, and each frame is compared
//! with the last one saved. Every cycle is caught once the gaps are longer than it is.

use crate::{IntVector2D, State, UnitId};

/// The part of a unit's state that the manager can compare without calling the unit.
pub(crate) type Outline = (UnitId, IntVector2D, u32);

#[derive(Clone, Debug, Default)]
pub(crate) struct RepeatFinder {
    lowest_total_hp: Option<u64>,
    quiet_frames: u64,
    /// The quiet frame that is saved below, or 0 for none.
    saved_at: u64,
    saved_outlines: Vec<Outline>,
    saved_state: State,
    state_now: State,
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
    pub(crate) fn review(
        &mut self,
        total_hp: u64,
        outlines: impl Iterator<Item = Outline> + Clone,
        save_state: impl Fn(&mut State),
    ) {
        if self.lowest_total_hp.is_none_or(|lowest| total_hp < lowest) {
            (self.lowest_total_hp, self.quiet_frames, self.saved_at) = (Some(total_hp), 0, 0);
            return;
        }
        if self.period.is_some() {
            return;
        }
        self.quiet_frames += 1;
        if self.saved_at > 0 && outlines.clone().eq(self.saved_outlines.iter().copied()) {
            self.state_now.clear();
            save_state(&mut self.state_now);
            if self.state_now == self.saved_state {
                self.period = Some(self.quiet_frames - self.saved_at);
                return;
            }
        }
        if self.quiet_frames >= 4 * self.saved_at {
            self.saved_at = self.quiet_frames;
            self.saved_outlines.clear();
            self.saved_outlines.extend(outlines);
            self.saved_state.clear();
            save_state(&mut self.saved_state);
        }
    }
}
