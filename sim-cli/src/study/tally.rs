//! Counts shots, damage and kills while one battle is played.

use std::mem::take;

use sim_core::{Event, Hit, KindId, Observer, Power, TeamId, UnitId, UnitView};

use super::counts::{Counts, Shares};
use super::wounds::{Wound, Wounds};
use crate::scenario::Cohort;

/// In a huge battle each lookup by id waits for memory. Done in a row, the waits overlap.
const AT_ONCE: usize = 256;
const HUGE_BATTLE: usize = 30_000;

#[derive(Clone, Copy)]
struct Account {
    cohort: u32,
    hp: u32,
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
    /// This frame's attackers.
    shots: Vec<UnitId>,
    /// By id, whether its attack of this frame has reached anyone.
    has_landed: Vec<bool>,
    /// Rough work: the wounds of those who were killed in this frame.
    fatal: Vec<Wound>,
    anyone_died: bool,
    /// Not yet counted: the attacker, the victim and the damage.
    hits: Vec<(UnitId, UnitId, u32)>,
    wounds: Wounds,
}

/// In the order of cohorts.
fn key(team: Option<TeamId>, kind: KindId) -> u64 {
    team.map_or(0, |team| u64::from(team.0) + 1) << 16 | u64::from(kind.0)
}

/// Brings the accounts of these `units` into the processor's cache.
fn fetch(accounts: &[Account], units: impl Iterator<Item = UnitId>) {
    std::hint::black_box(units.fold(0, |any, unit| any | accounts[unit.index()].hp));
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
        self.has_landed.clear();
    }

    /// Opens the account of the unit with the next id.
    pub(super) fn on_spawn(&mut self, unit: &UnitView) {
        let cohort = self.keys.partition_point(|&other| other < key(unit.team, unit.kind));
        self.accounts.push(Account { cohort: cohort as u32, hp: unit.hp });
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

    #[inline(always)]
    fn note_hit(&mut self, hit: &Hit, damage: u32) {
        if self.accounts.len() < HUGE_BATTLE {
            return self.count_hit(hit.attacker, hit.victim, damage);
        }
        self.hits.push((hit.attacker, hit.victim, damage));
        if self.hits.len() == AT_ONCE {
            self.count_hits();
        }
    }

    fn count_hits(&mut self) {
        let mut hits = take(&mut self.hits);
        fetch(&self.accounts, hits.iter().flat_map(|&(attacker, victim, _)| [attacker, victim]));
        hits.drain(..)
            .for_each(|(attacker, victim, damage)| self.count_hit(attacker, victim, damage));
        self.hits = hits;
    }

    #[inline(always)]
    fn count_hit(&mut self, attacker: UnitId, victim: UnitId, damage: u32) {
        let by = self.accounts[attacker.index()].cohort;
        self.has_landed[attacker.index()] = true;
        self.counts[by as usize].damage_to_wound += u64::from(damage);

        let target = &mut self.accounts[victim.index()];
        let lost = target.hp.min(damage);
        target.hp -= lost;
        self.counts[target.cohort as usize].damage_taken += u64::from(lost);
        self.wounds.add(victim, by, damage, lost, self.accounts.len());
    }

    fn count_shots(&mut self) {
        for shots in self.shots.chunks(AT_ONCE) {
            if self.accounts.len() >= HUGE_BATTLE {
                fetch(&self.accounts, shots.iter().copied());
            }
            for attacker in shots {
                let counts = &mut self.counts[self.accounts[attacker.index()].cohort as usize];
                counts.shots += 1;
                counts.landed += u64::from(take(&mut self.has_landed[attacker.index()]));
            }
        }
        self.shots.clear();
    }

    /// Those who kill a unit in one frame share its HP, its death and the overkill, by their damage.
    fn share_kills(&mut self) {
        self.fatal.clear();
        self.fatal.extend(self.wounds.iter().filter(|it| self.accounts[it.victim.index()].hp == 0));
        self.fatal.sort_unstable_by_key(|wound| wound.victim);
        for wounds in self.fatal.chunk_by(|a, b| a.victim == b.victim) {
            let total: u64 = wounds.iter().map(|wound| wound.damage).sum();
            let hp: u64 = wounds.iter().map(|wound| u64::from(wound.lost)).sum();
            self.counts[self.accounts[wounds[0].victim.index()].cohort as usize].killed += 1;
            for wound in wounds {
                let share = Shares::fraction(wound.damage, total);
                let counts = &mut self.counts[wound.by as usize];
                counts.damage_to_wound -= wound.damage;
                counts.damage_to_kill += share.times(hp);
                counts.kills += share;
                counts.overkill += share.times(total - hp);
            }
        }
    }
}

impl Observer for Tally {
    #[inline(always)]
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Spawned(unit) => self.on_spawn(&unit),
            Event::Attacked(intent) => self.shots.push(intent.attacker),
            // A lethal hit has no size of its own, and so counts as the HP that it takes.
            Event::Hit { hit, damage, .. } if hit.weapon.power == Power::Lethal => {
                self.note_hit(&hit, damage)
            }
            Event::Hit { hit, impact, .. } => self.note_hit(&hit, impact.damage(&hit)),
            Event::Absorbed { hit, .. } => self.note_hit(&hit, 0),
            Event::Affected(effect) => {
                self.count_hits();
                self.accounts[effect.target.index()].hp += effect.hp;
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
        self.count_shots();
        if take(&mut self.anyone_died) {
            self.share_kills();
        }
        self.wounds.clear();
    }
}
