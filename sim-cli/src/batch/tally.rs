//! Counts damage and kills while one battle is played.

use derive_more::AddAssign;
use serde::Serialize;
use sim_core::{Event, Observer, UnitId};

/// What some units did. Counts from separate battles add up.
#[derive(Clone, Copy, Debug, Default, AddAssign, Serialize)]
pub(crate) struct Counts {
    pub(crate) spawned: u64,
    pub(crate) survived: u64,
    pub(crate) damage_dealt: u64,
    pub(crate) damage_taken: u64,
    pub(crate) kills: u64,
}

/// The end of a list of wounds.
const NONE: u32 = u32::MAX;

/// A hit joins an earlier wound to save memory. With thousands of teams on a tile, looking through
/// them all would cost far more than it saves.
const WOUNDS_SEARCHED: usize = 12;

#[derive(Clone, Copy)]
struct Member {
    cohort: u32,
    last_wound: u32,
}

/// The hits that one unit took from one cohort in this frame. If it dies, each is a kill.
struct Wound {
    victim: UnitId,
    by: u32,
    hits: u32,
    previous: u32,
}

#[derive(Default)]
pub(super) struct Tally {
    /// By cohort.
    pub(super) counts: Vec<Counts>,
    /// By id.
    members: Vec<Member>,
    wounds: Vec<Wound>,
}

impl Tally {
    pub(super) fn restart(&mut self, cohorts: usize) {
        self.counts.clear();
        self.counts.resize(cohorts, Counts::default());
        self.members.clear();
    }

    /// Notes the cohort of the unit with the next id.
    pub(super) fn on_spawn(&mut self, cohort: usize) {
        self.members.push(Member { cohort: cohort as u32, last_wound: NONE });
        self.counts[cohort].spawned += 1;
        self.counts[cohort].survived += 1;
    }

    fn on_hit(&mut self, attacker: UnitId, victim: UnitId, damage: u32) {
        let by = self.members[attacker.index()].cohort;
        let member = &mut self.members[victim.index()];
        self.counts[by as usize].damage_dealt += u64::from(damage);
        self.counts[member.cohort as usize].damage_taken += u64::from(damage);
        let mut at = member.last_wound;
        for _ in 0..WOUNDS_SEARCHED {
            let Some(wound) = self.wounds.get_mut(at as usize) else { break };
            if wound.by == by {
                wound.hits += 1;
                return;
            }
            at = wound.previous;
        }
        self.wounds.push(Wound { victim, by, hits: 1, previous: member.last_wound });
        member.last_wound = self.wounds.len() as u32 - 1;
    }

    fn on_death(&mut self, unit: UnitId) {
        let Member { cohort, last_wound: mut at } = self.members[unit.index()];
        self.counts[cohort as usize].survived -= 1;
        while let Some(wound) = self.wounds.get(at as usize) {
            self.counts[wound.by as usize].kills += u64::from(wound.hits);
            at = wound.previous;
        }
    }
}

impl Observer for Tally {
    #[inline(always)]
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Hit { hit, damage: damage @ 1.., .. } => {
                self.on_hit(hit.attacker, hit.victim, damage)
            }
            Event::Died { unit, .. } => self.on_death(unit),
            _ => {}
        }
    }

    fn on_frame_end(&mut self) {
        for wound in self.wounds.drain(..) {
            self.members[wound.victim.index()].last_wound = NONE;
        }
    }
}
