//! Counts shots, damage and kills while one battle is played.

use std::mem::take;

use sim_core::{Event, Hit, KindId, Observer, Power, TeamId, UnitId, UnitView};

use super::counts::{Counts, Shares};
use super::wounds::{Wound, Wounds};
use crate::scenario::Cohort;

/// In a huge battle each lookup by id waits for memory. Done in a row, the waits overlap.
const HITS_AT_ONCE: usize = 1024;
const HUGE_BATTLE: usize = 2000;

#[derive(Clone, Copy)]
struct Account {
    cohort: u32,
    /// Whether its last attack has yet to reach anyone.
    is_missing: bool,
    /// Below 0 by the overkill, once it is killed.
    hp: i64,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) cohorts: Vec<Cohort>,
    /// The same, each as one number, which is quicker to look for.
    keys: Vec<u64>,
    /// By cohort.
    pub(super) counts: Vec<Counts>,
    /// By id.
    accounts: Vec<Account>,
    /// By id, all the damage of the frame in which it was killed.
    fatal_damage: Vec<u64>,
    anyone_died: bool,
    /// Not yet counted: the attacker, the victim and the damage.
    hits: Vec<(UnitId, UnitId, u32)>,
    wounds: Wounds,
}

/// In the order of cohorts.
fn key(team: Option<TeamId>, kind: KindId) -> u64 {
    team.map_or(0, |team| u64::from(team.0) + 1) << 16 | u64::from(kind.0)
}

impl Tally {
    pub(super) fn new(cohorts: Vec<Cohort>, units: usize) -> Self {
        let counts = vec![Counts::default(); cohorts.len()];
        let keys = cohorts.iter().map(|cohort| key(cohort.team, cohort.kind)).collect();
        Self { cohorts, keys, counts, accounts: Vec::with_capacity(units), ..Self::default() }
    }

    pub(super) fn restart(&mut self) {
        self.counts.fill(Counts::default());
        self.accounts.clear();
        self.fatal_damage.clear();
    }

    /// Opens the account of the unit with the next id.
    pub(super) fn on_spawn(&mut self, unit: &UnitView) {
        let cohort = self.keys.partition_point(|&other| other < key(unit.team, unit.kind));
        self.accounts.push(Account {
            cohort: cohort as u32,
            is_missing: false,
            hp: unit.hp.into(),
        });
        let counts = &mut self.counts[cohort];
        counts.spawned += 1;
        counts.survived += 1;
        counts.full_hp += u64::from(unit.max_hp);
    }

    /// The place of a unit's cohort among the `cohorts`.
    pub(super) fn cohort_of(&self, unit: UnitId) -> usize {
        self.accounts[unit.index()].cohort as usize
    }

    #[inline(always)]
    fn note_hit(&mut self, hit: &Hit, damage: u32) {
        if self.accounts.len() < HUGE_BATTLE {
            return self.count_hit(hit.attacker, hit.victim, damage);
        }
        self.hits.push((hit.attacker, hit.victim, damage));
        if self.hits.len() == HITS_AT_ONCE {
            self.count_hits();
        }
    }

    fn count_hits(&mut self) {
        let mut hits = take(&mut self.hits);
        hits.drain(..)
            .for_each(|(attacker, victim, damage)| self.count_hit(attacker, victim, damage));
        self.hits = hits;
    }

    #[inline(always)]
    fn count_hit(&mut self, attacker: UnitId, victim: UnitId, damage: u32) {
        let Account { cohort: by, is_missing, .. } = &mut self.accounts[attacker.index()];
        let (by, has_landed) = (*by, take(is_missing));
        self.counts[by as usize].landed += u64::from(has_landed);
        self.counts[by as usize].damage_to_wound += u64::from(damage);

        let target = &mut self.accounts[victim.index()];
        let lost = target.hp.clamp(0, damage.into());
        target.hp -= i64::from(damage);
        let counts = &mut self.counts[target.cohort as usize];
        counts.damage_taken += lost as u64;
        counts.killed += u64::from(lost > 0 && target.hp <= 0);
        self.wounds.add(victim, by, damage, self.accounts.len());
    }

    /// Those who kill a unit in one frame share its HP, its death and the overkill, by their damage.
    fn share_kills(&mut self) {
        self.fatal_damage.resize(self.accounts.len(), 0);
        let overkill = |wound: &Wound| u64::try_from(-self.accounts[wound.victim.index()].hp).ok();
        let fatal = || self.wounds.iter().filter_map(|wound| Some((wound, overkill(wound)?)));
        for (wound, _) in fatal() {
            self.fatal_damage[wound.victim.index()] += wound.damage;
        }
        for (wound, overkill) in fatal() {
            let total = self.fatal_damage[wound.victim.index()];
            let share = Shares::fraction(wound.damage, total);
            let counts = &mut self.counts[wound.by as usize];
            counts.damage_to_wound -= wound.damage;
            counts.damage_to_kill += share.times(total - overkill);
            counts.kills += share;
            counts.overkill += share.times(overkill);
        }
    }
}

impl Observer for Tally {
    #[inline(always)]
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Spawned(unit) => self.on_spawn(&unit),
            Event::Attacked(intent) => {
                let attacker = &mut self.accounts[intent.attacker.index()];
                attacker.is_missing = true;
                self.counts[attacker.cohort as usize].shots += 1;
            }
            // A lethal hit has no size of its own, and so counts as the HP that it takes.
            Event::Hit { hit, damage, .. } if hit.weapon.power == Power::Lethal => {
                self.note_hit(&hit, damage)
            }
            Event::Hit { hit, impact, .. } => self.note_hit(&hit, impact.damage(&hit)),
            Event::Absorbed { hit, .. } => self.note_hit(&hit, 0),
            Event::Affected(effect) => {
                self.accounts[effect.target.index()].hp += i64::from(effect.hp)
            }
            Event::Died { unit, .. } => {
                let cohort = self.cohort_of(unit);
                self.counts[cohort].survived -= 1;
                self.anyone_died = true;
            }
            _ => {}
        }
    }

    fn on_frame_end(&mut self) {
        if !self.hits.is_empty() {
            self.count_hits();
        }
        if take(&mut self.anyone_died) {
            self.share_kills();
        }
        self.wounds.clear();
    }
}
