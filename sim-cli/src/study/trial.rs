//! One thing that a search tries. It is given more battles only while it is in doubt.

use serde::Serialize;
use sim_core::TeamId;

use super::batch::totals::Totals;
use super::player::MILLION;
use super::{Batch, Crew, Estimate, Stalling};
use crate::words::{counted, thousands};
use crate::{Error, Scenario};

/// Battles, each weighted by its units to the power of 1.5. It comes to hours on one core.
const MOST_EFFORT: f64 = 5e9;

/// How much work `battles` of this many `units` are. More units also fight for longer.
pub(super) fn effort(battles: u64, units: u64) -> f64 {
    battles as f64 * units as f64 * (units as f64).sqrt()
}

/// Refuses a search that would not finish. The `remedy` makes it smaller.
pub(super) fn check_effort(effort: f64, remedy: &str) -> Result<(), Error> {
    if effort <= MOST_EFFORT {
        return Ok(());
    }
    let times = thousands((effort / MOST_EFFORT).ceil());
    let message = format!("the search is too large to finish: up to {times} times the limit");
    Err(Error::new(message).help(remedy))
}

/// The seeds of a search, and those on which its answer is measured.
#[derive(Debug, Serialize)]
pub(crate) struct Seeds {
    seed: u64,
    fresh_seed: u64,
    fresh_battles: u64,
    max_frames: u64,
}

impl Seeds {
    pub(super) const fn new(search: Batch, fresh: Batch) -> Self {
        let Batch { seed: fresh_seed, battles: fresh_battles, max_frames } = fresh;
        Self { seed: search.seed, fresh_seed, fresh_battles, max_frames }
    }

    /// How far to trust an answer that took this many `battles`.
    pub(super) fn in_words(&self, battles: u64, is_random: bool) -> String {
        let Self { fresh_seed: seed, fresh_battles, max_frames, .. } = *self;
        let fresh = Batch { seed, battles: fresh_battles, max_frames }.seeds_in_words();
        let trust = if is_random {
            format!(
                "Answers are measured on {fresh}, which the search never saw. Brackets hold 95% intervals."
            )
        } else {
            "Nothing in this scenario is random, so one battle settles each try, and there are no intervals.".to_owned()
        };
        format!("{} in all. {trust}", counted(battles, "battle"))
    }
}

pub(super) struct Trial {
    scenario: Scenario,
    team: TeamId,
    /// All the battles that it may be given. Rivals have the same, and so the same luck.
    allowance: Batch,
    totals: Totals,
}

impl Trial {
    pub(super) fn new(scenario: Scenario, team: TeamId, batch: Batch) -> Self {
        let allowance = if scenario.is_random() { batch } else { batch.part(0..1) };
        Self { totals: Totals::new(&scenario), scenario, team, allowance }
    }

    /// The same scenario, played on all of other seeds.
    pub(super) fn again(&self, fresh: Batch, crew: &dyn Crew) -> Self {
        let mut again = Self::new(self.scenario.clone(), self.team, fresh);
        again.play_up_to(fresh.battles, crew);
        again
    }

    pub(super) fn play_up_to(&mut self, battles: u64, crew: &dyn Crew) {
        let more = self.allowance.part(self.played()..battles);
        if more.battles > 0 {
            self.totals += more.totals(&self.scenario, crew);
        }
    }

    pub(super) fn played(&self) -> u64 {
        self.totals.outcomes.battles()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.played() == self.allowance.battles
    }

    /// With an interval of `z` standard errors.
    pub(super) fn score(&self, z: f64) -> Estimate {
        self.totals.scores(self.team).share(z).if_random(self.scenario.is_random())
    }

    pub(super) fn margin(&self) -> Estimate {
        let margin = self.totals.teams[self.team.index()].margin.margin(MILLION);
        margin.if_random(self.scenario.is_random())
    }

    pub(super) fn most_stall(&self) -> bool {
        self.totals.outcomes.most_stall()
    }

    pub(super) fn stalling(&self) -> Option<Stalling> {
        self.totals.stalling(&self.scenario, self.allowance)
    }
}
