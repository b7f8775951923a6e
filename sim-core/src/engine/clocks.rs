//! The two countdowns of every unit, kept so that nothing has to count them down.

use super::Slot;
use crate::{Countdowns, Thousandths};

/// One countdown: the first frame in which the unit may act, and what is left of it by then.
#[derive(Clone, Copy, Debug, Default)]
struct Timer {
    /// In frames played.
    ready_at: u64,
    /// In thousandths. It is less than one frame's fall, so it is gone a frame later.
    carried: u32,
}

impl Timer {
    fn frames_left(self, now: u64) -> u32 {
        self.ready_at.saturating_sub(now) as u32
    }

    /// What it will stand at when the unit may next act.
    const fn carried(self, now: u64) -> u32 {
        if now <= self.ready_at { self.carried } else { 0 }
    }

    /// The unit acts `now`, which it may. The countdown falls by `fall` at each frame's end.
    fn grow(&mut self, now: u64, by: u64, fall: u32) {
        let (level, fall) = (u64::from(self.carried(now)) + by, u64::from(fall));
        *self = Self { ready_at: now + level / fall, carried: (level % fall) as u32 };
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    reload: Timer,
    rest: Timer,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clocks {
    pub(super) frames_played: u64,
    /// By slot. It is empty in a battle in which everyone can act in every frame.
    all: Vec<Clock>,
}

impl Clocks {
    pub(super) fn clear(&mut self) {
        self.frames_played = 0;
        self.all.clear();
    }

    pub(super) fn keep_for(&mut self, units: usize) {
        self.all.resize(units, Clock::default());
    }

    pub(super) const fn are_kept(&self) -> bool {
        !self.all.is_empty()
    }

    #[inline(always)]
    pub(super) fn countdowns(&self, slot: Slot) -> Countdowns {
        self.all.get(slot.index()).map_or_default(|clock| Countdowns {
            reload: clock.reload.frames_left(self.frames_played),
            rest: clock.rest.frames_left(self.frames_played),
        })
    }

    /// Both countdowns to the last thousandth.
    pub(super) fn exactly(&self, slot: Slot) -> (Countdowns, [u32; 2]) {
        let clock = self.all.get(slot.index()).copied().unwrap_or_default();
        let carried = [clock.reload, clock.rest].map(|timer| timer.carried(self.frames_played));
        (self.countdowns(slot), carried)
    }

    pub(super) fn start_reload(&mut self, slot: Slot, cooldown: Thousandths, rate: u8) {
        let by = u64::from(cooldown.0) * u64::from(rate);
        self.all[slot.index()].reload.grow(self.frames_played, by, Thousandths::ONE.0);
    }

    pub(super) fn start_rest(&mut self, slot: Slot, move_cost: u8, speed: Thousandths, rate: u8) {
        let by = u64::from(Thousandths::whole(move_cost.into()).0) * u64::from(rate);
        self.all[slot.index()].rest.grow(self.frames_played, by, speed.0);
    }
}
