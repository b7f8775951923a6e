//! Counts shots, damage and kills while one battle is played.

use std::mem::take;

use sim_core::{Event, Observer, Power, UnitId, UnitView};

use super::counts::{Counts, Shares};
use super::wounds::Wounds;
use crate::scenario::Cohort;

/// In a huge battle each lookup by id waits for memory. Done in a row, the waits overlap.
const HITS_AT_ONCE: usize = 1024;

#[derive(Clone, Copy)]
struct Account {
    cohort: u32,
    /// As the frame began.
    hp: u32,
    /// All the damage of this frame's hits.
    incoming: u64,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) cohorts: Vec<Cohort>,
    /// By cohort.
    pub(super) counts: Vec<Counts>,
    /// By id.
    accounts: Vec<Account>,
    /// By id, whether its attack of this frame has reached anyone.
    has_landed: Vec<bool>,
    /// This frame's attackers.
    shots: Vec<UnitId>,
    /// Not yet among the wounds: the attacker, the victim and the damage.
    hits: Vec<(UnitId, UnitId, u32)>,
    wounds: Wounds,
}

impl Tally {
    pub(super) fn new(cohorts: Vec<Cohort>, units: usize) -> Self {
        let counts = vec![Counts::default(); cohorts.len()];
        Self { cohorts, counts, accounts: Vec::with_capacity(units), ..Self::default() }
    }

    pub(super) fn restart(&mut self) {
        self.counts.fill(Counts::default());
        self.accounts.clear();
        self.has_landed.clear();
    }

    /// Opens the account of the unit with the next id.
    pub(super) fn on_spawn(&mut self, unit: &UnitView) {
        let own = Cohort { team: unit.team, kind: unit.kind };
        let cohort = self.cohorts.partition_point(|&other| other < own);
        self.accounts.push(Account { cohort: cohort as u32, hp: unit.hp, incoming: 0 });
        self.has_landed.push(false);
        let counts = &mut self.counts[cohort];
        counts.spawned += 1;
        counts.survived += 1;
        counts.full_hp += u64::from(unit.max_hp);
    }

    /// The place of a unit's cohort among the `cohorts`.
    pub(super) fn cohort_of(&self, unit: UnitId) -> usize {
        self.accounts[unit.index()].cohort as usize
    }

    fn note_wounds(&mut self) {
        for (attacker, victim, damage) in self.hits.drain(..) {
            self.has_landed[attacker.index()] = true;
            if damage > 0 {
                self.accounts[victim.index()].incoming += u64::from(damage);
                let by = self.accounts[attacker.index()].cohort;
                self.wounds.add(victim, by, damage, self.accounts.len());
            }
        }
    }

    /// Counts this frame's attacks, once they have all landed.
    fn settle(&mut self) {
        if self.shots.is_empty() && self.hits.is_empty() {
            return;
        }
        self.note_wounds();
        for attacker in self.shots.drain(..) {
            let counts = &mut self.counts[self.accounts[attacker.index()].cohort as usize];
            counts.shots += 1;
            counts.misses += u64::from(!take(&mut self.has_landed[attacker.index()]));
        }
        self.credit_attackers();
        self.debit_victims();
        self.wounds.clear();
    }

    /// Those who kill a unit together share its HP, its death and the overkill, by their damage.
    fn credit_attackers(&mut self) {
        for wound in self.wounds.iter() {
            let Account { hp, incoming, .. } = self.accounts[wound.victim.index()];
            let counts = &mut self.counts[wound.by as usize];
            if let Some(overkill) = incoming.checked_sub(hp.into()) {
                let share = Shares::fraction(wound.damage, incoming);
                counts.kills += share;
                counts.damage_dealt += share.times(hp.into());
                counts.overkill += share.times(overkill);
            } else {
                counts.damage_dealt += Shares::whole(wound.damage);
            }
        }
    }

    fn debit_victims(&mut self) {
        for wound in self.wounds.iter() {
            let victim = &mut self.accounts[wound.victim.index()];
            let lost = take(&mut victim.incoming).min(victim.hp.into());
            victim.hp -= lost as u32;
            let counts = &mut self.counts[victim.cohort as usize];
            counts.damage_taken += lost;
            counts.killed += u64::from(lost > 0 && victim.hp == 0);
        }
    }
}

impl Observer for Tally {
    #[inline(always)]
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Spawned(unit) => self.on_spawn(&unit),
            Event::Attacked(intent) => self.shots.push(intent.attacker),
            Event::Hit { hit, damage, impact } => {
                // A lethal hit has no size of its own, and so counts as the HP that it takes.
                let is_lethal = hit.weapon.power == Power::Lethal;
                let damage = if is_lethal { damage } else { impact.damage(&hit) };
                self.hits.push((hit.attacker, hit.victim, damage));
                if self.hits.len() >= HITS_AT_ONCE {
                    self.note_wounds();
                }
            }
            Event::Absorbed { hit, .. } => self.has_landed[hit.attacker.index()] = true,
            Event::Affected(effect) => {
                self.settle();
                self.accounts[effect.target.index()].hp += effect.hp;
            }
            Event::Died { unit, .. } => {
                let cohort = self.cohort_of(unit);
                self.counts[cohort].survived -= 1;
            }
            _ => {}
        }
    }

    fn on_frame_end(&mut self) {
        self.settle();
    }
}
