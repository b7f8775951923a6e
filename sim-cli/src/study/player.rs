//! Plays one seed after another in the same memory.

use sim_core::{Outcome, Side, SimulationManager};
use sim_units::Registry;

use super::Crew;
use super::counts::Counts;
use super::tally::Tally;
use crate::Scenario;
use crate::scenario::Cohort;

/// Margins are whole millionths, so that their sum does not depend on the order of adding.
pub(super) const MILLION: i64 = 1_000_000;

/// The crew hears from a battle each time that its frames times its units come to this many.
const UNIT_FRAMES_BETWEEN_REPORTS: u64 = 200_000;

pub(super) struct Player<'a> {
    scenario: &'a Scenario,
    max_frames: u64,
    frames_between_reports: u64,
    /// A clone, so that threads share nothing.
    kinds: Registry,
    battle: SimulationManager,
    tally: Tally,
    /// By team: HP left and HP when unhurt.
    health: Vec<(u64, u64)>,
    margins: Vec<i64>,
}

pub(super) struct BattleResult<'a> {
    pub(super) outcome: Outcome,
    /// The place of the winner's cohort, if it is a unit with no team.
    pub(super) lone_winner: Option<usize>,
    pub(super) length: u64,
    pub(super) cohorts: &'a [Cohort],
    /// By cohort.
    pub(super) counts: &'a [Counts],
    /// By team: the share of its full HP that it has left, less the same share for all the others.
    /// Only those who have arrived count.
    pub(super) margins: &'a [i64],
}

impl<'a> Player<'a> {
    pub(super) fn new(scenario: &'a Scenario, max_frames: u64) -> Self {
        Self {
            scenario,
            max_frames,
            frames_between_reports: UNIT_FRAMES_BETWEEN_REPORTS.div_ceil(scenario.units()),
            kinds: scenario.kinds().clone(),
            battle: SimulationManager::new(scenario.battlefield()),
            tally: Tally::new(scenario.cohorts(), scenario.units() as usize),
            health: vec![(0, 0); scenario.teams.len()],
            margins: Vec::new(),
        }
    }

    pub(super) fn play(&mut self, seed: u64, crew: &dyn Crew) -> BattleResult<'_> {
        self.battle.clear();
        self.tally.restart();
        self.scenario.populate(&mut self.battle, &self.kinds, seed);
        self.battle.units().for_each(|unit| self.tally.on_spawn(unit));
        let outcome = loop {
            let pause = self.max_frames.min(self.battle.frame() + self.frames_between_reports);
            match self.battle.play(pause, &mut self.tally) {
                Outcome::Timeout if pause < self.max_frames => crew.reached(pause),
                outcome => break outcome,
            }
        };
        if !self.health.is_empty() {
            self.measure_margins();
        }
        BattleResult {
            outcome,
            lone_winner: match outcome {
                Outcome::Victory(Side::Unit(unit)) => Some(self.tally.cohort_of(unit)),
                _ => None,
            },
            length: self.battle.length(),
            cohorts: &self.tally.cohorts,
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
        for (cohort, counts) in self.tally.cohorts.iter().zip(&self.tally.counts) {
            add(cohort.team, 0, counts.full_hp);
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
