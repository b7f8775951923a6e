//! Plays one seed after another in the same memory.

use sim_core::{Outcome, SimulationManager};
use sim_units::Registry;

use super::tally::{Counts, Tally};
use crate::Scenario;
use crate::scenario::Cohort;

/// Margins are whole millionths, so that their sum does not depend on the order of adding.
pub(crate) const MILLION: i64 = 1_000_000;

pub(crate) struct Player<'a> {
    scenario: &'a Scenario,
    max_frames: u64,
    /// A clone, so that threads share nothing.
    kinds: Registry,
    cohorts: Vec<Cohort>,
    battle: SimulationManager,
    tally: Tally,
    /// By team: HP left and HP when unhurt.
    health: Vec<(u64, u64)>,
    margins: Vec<i64>,
}

pub(crate) struct BattleResult<'a> {
    pub(crate) outcome: Outcome,
    pub(crate) length: u64,
    /// In the order of [`Scenario::cohorts`].
    pub(crate) counts: &'a [Counts],
    /// By team: the share of its full HP that it has left, less the same share for all the others.
    pub(crate) margins: &'a [i64],
}

impl<'a> Player<'a> {
    pub(crate) fn new(scenario: &'a Scenario, max_frames: u64) -> Self {
        Self {
            scenario,
            max_frames,
            kinds: scenario.kinds().clone(),
            cohorts: scenario.cohorts(),
            battle: SimulationManager::new(scenario.battlefield()),
            tally: Tally::default(),
            health: vec![(0, 0); scenario.teams.len()],
            margins: Vec::new(),
        }
    }

    pub(crate) fn play(&mut self, seed: u64) -> BattleResult<'_> {
        self.battle.clear();
        self.tally.restart(self.cohorts.len(), self.scenario.units() as usize);
        self.scenario.populate(&mut self.battle, &self.kinds, seed, |cohort| {
            self.tally.on_spawn(self.cohorts.partition_point(|&other| other < cohort));
        });
        let outcome = self.battle.play(self.max_frames, &mut self.tally);
        if !self.health.is_empty() {
            self.measure_margins();
        }
        BattleResult {
            outcome,
            length: self.battle.length(),
            counts: &self.tally.counts,
            margins: &self.margins,
        }
    }

    fn measure_margins(&mut self) {
        self.health.fill((0, 0));
        let (mut all_left, mut all_full) = (0, 0);
        let mut add = |team: Option<sim_core::TeamId>, left: u64, full: u64| {
            (all_left, all_full) = (all_left + left, all_full + full);
            if let Some(health) = team.map(|team| &mut self.health[team.index()]) {
                *health = (health.0 + left, health.1 + full);
            }
        };
        self.battle.units().for_each(|unit| add(unit.team, unit.hp.into(), 0));
        for (cohort, counts) in self.cohorts.iter().zip(&self.tally.counts) {
            add(cohort.team, 0, counts.spawned * u64::from(self.kinds.get(cohort.kind).stats().hp));
        }
        let share = |left: u64, full: u64| {
            (i128::from(left) * i128::from(MILLION) / i128::from(full.max(1))) as i64
        };
        let margin = |&(left, full): &(u64, u64)| {
            share(left, full) - share(all_left - left, all_full - full)
        };
        self.margins.clear();
        self.margins.extend(self.health.iter().map(margin));
    }
}
