//! Counts damage and kills while one battle is played.

use derive_more::AddAssign;
use serde::Serialize;
use sim_core::{Event, Observer, UnitId};

use super::wounds::Wounds;

/// What some units did. Counts from separate battles add up.
#[derive(Clone, Copy, Debug, Default, AddAssign, Serialize)]
pub(crate) struct Counts {
    pub(crate) spawned: u64,
    pub(crate) survived: u64,
    pub(crate) damage_dealt: u64,
    pub(crate) damage_taken: u64,
    pub(crate) kills: u64,
}

/// In a huge battle each lookup by id waits for memory. Done in a row, the waits overlap.
const HITS_AT_ONCE: usize = 1024;

#[derive(Default)]
pub(super) struct Tally {
    /// By cohort.
    pub(super) counts: Vec<Counts>,
    /// By id.
    cohorts: Vec<u32>,
    /// By id.
    is_dead: Vec<bool>,
    anyone_died: bool,
    /// Not yet counted: the attacker, the victim and the damage.
    hits: Vec<(UnitId, UnitId, u32)>,
    wounds: Wounds,
}

impl Tally {
    pub(super) fn restart(&mut self, cohorts: usize, units: usize) {
        self.counts.clear();
        self.counts.resize(cohorts, Counts::default());
        self.cohorts.clear();
        self.cohorts.reserve(units);
        self.is_dead.clear();
        self.is_dead.resize(units, false);
    }

    /// Notes the cohort of the unit with the next id.
    pub(super) fn on_spawn(&mut self, cohort: usize) {
        self.cohorts.push(cohort as u32);
        self.counts[cohort].spawned += 1;
        self.counts[cohort].survived += 1;
    }

    fn count_hits(&mut self) {
        for (attacker, victim, damage) in self.hits.drain(..) {
            let (by, against) = (self.cohorts[attacker.index()], self.cohorts[victim.index()]);
            self.counts[by as usize].damage_dealt += u64::from(damage);
            self.counts[against as usize].damage_taken += u64::from(damage);
            self.wounds.add(victim, by, self.cohorts.len());
        }
    }
}

impl Observer for Tally {
    #[inline(always)]
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Hit { hit, damage: damage @ 1.., .. } => {
                self.hits.push((hit.attacker, hit.victim, damage));
                if self.hits.len() == HITS_AT_ONCE {
                    self.count_hits();
                }
            }
            Event::Died { unit, .. } => {
                self.counts[self.cohorts[unit.index()] as usize].survived -= 1;
                (self.is_dead[unit.index()], self.anyone_died) = (true, true);
            }
            _ => {}
        }
    }

    fn on_frame_end(&mut self) {
        self.count_hits();
        if std::mem::take(&mut self.anyone_died) {
            for wound in self.wounds.iter() {
                let kills = wound.hits * u32::from(self.is_dead[wound.victim.index()]);
                self.counts[wound.by as usize].kills += u64::from(kills);
            }
        }
        self.wounds.clear();
    }
}
