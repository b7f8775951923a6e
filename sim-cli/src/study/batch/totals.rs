//! The sums of a batch. They take the same memory for any number of battles.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use sim_core::{KindId, Outcome, Side, TeamId};

use super::Batch;
use crate::Scenario;
use crate::scenario::Cohort;
use crate::story::stall::Stall;
use crate::study::counts::Counts;
use crate::study::intervals::{Mean, Ratio, Sample};
use crate::study::outcomes::{Outcomes, Seen, Stalling, why_it_stalls};
use crate::study::player::BattleResult;

#[derive(Clone, Copy, Debug, Default, derive_more::AddAssign)]
pub(in crate::study) struct CohortTotals {
    pub(super) counts: Counts,
    pub(super) survival: Ratio,
    /// The battles that one of its units won, having no team.
    pub(super) lone_wins: Seen,
}

#[derive(Clone, Copy, Debug, Default, derive_more::AddAssign)]
pub(in crate::study) struct TeamTotals {
    pub(super) wins: Seen,
    pub(in crate::study) margin: Mean,
}

#[derive(Clone, Debug)]
pub(in crate::study) struct Totals {
    pub(in crate::study) outcomes: Outcomes,
    pub(super) length: Mean,
    pub(super) longest: u64,
    pub(in crate::study) teams: Vec<TeamTotals>,
    pub(super) cohorts: Vec<(Cohort, CohortTotals)>,
    /// Each kind, the places in `cohorts` that hold it, and its survival.
    pub(super) kinds: Vec<(KindId, Vec<usize>, Ratio)>,
}

impl Totals {
    pub(in crate::study) fn new(scenario: &Scenario) -> Self {
        let cohorts = scenario.cohorts();
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (place, cohort) in cohorts.iter().enumerate() {
            places.entry(cohort.kind).or_default().push(place);
        }
        Self {
            outcomes: Outcomes::default(),
            length: Mean::default(),
            longest: 0,
            teams: vec![TeamTotals::default(); scenario.teams.len()],
            kinds: places.into_iter().map(|(kind, at)| (kind, at, Ratio::default())).collect(),
            cohorts: cohorts.into_iter().map(|cohort| (cohort, CohortTotals::default())).collect(),
        }
    }

    pub(super) fn add(&mut self, seed: u64, result: &BattleResult<'_>) {
        self.outcomes.add(seed, result.outcome);
        if let Outcome::Victory(Side::Team(team)) = result.outcome {
            self.teams[team.index()].wins += Seen::once(seed);
        }
        if let Some(place) = result.lone_winner {
            self.cohorts[place].1.lone_wins += Seen::once(seed);
        }
        self.length.add(result.length as i64);
        self.longest = self.longest.max(result.length);
        for (team, &margin) in self.teams.iter_mut().zip(result.margins) {
            team.margin.add(margin);
        }
        for ((cohort, totals), &counts) in self.cohorts.iter_mut().zip(result.counts) {
            totals.counts += counts;
            if cohort.team.is_some() {
                totals.survival.add(counts.survived, counts.spawned);
            }
        }
        for (_, places, survival) in &mut self.kinds {
            let counts = || places.iter().map(|&place| &result.counts[place]);
            survival.add(counts().map(|it| it.survived).sum(), counts().map(|it| it.spawned).sum());
        }
    }

    /// A battle scores 1 if the team won it, 0 if someone else did, and otherwise a half.
    pub(in crate::study) fn scores(&self, team: TeamId) -> Sample {
        let (battles, victories) = (self.outcomes.battles(), self.outcomes.victory.battles);
        Sample::of_scores(self.teams[team.index()].wins.battles, battles - victories, battles)
    }

    /// Why most of the battles stall, if they do.
    pub(in crate::study) fn stalling(&self, scenario: &Scenario, batch: Batch) -> Option<Stalling> {
        let (outcomes, seed) = (&self.outcomes, self.outcomes.typical_stall()?);
        // Then the cause is plain, and a battle that may be huge need not be played again.
        let is_cut_short = outcomes.timeout.battles > outcomes.stalemate.battles
            && 10 * self.length.sum() / i128::from(outcomes.battles())
                >= 9 * i128::from(batch.max_frames);
        let why = if is_cut_short && self.longest > 0 {
            Stall::still_fighting()
        } else {
            why_it_stalls(scenario, seed, batch.max_frames)?
        };
        let anyone_fought = self.cohorts.iter().any(|(_, it)| it.counts.damage_taken > 0);
        Some(Stalling::new(outcomes, anyone_fought, &why))
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.outcomes += other.outcomes;
        self.length += other.length;
        self.longest = self.longest.max(other.longest);
        self.teams.iter_mut().zip(other.teams).for_each(|(sum, more)| *sum += more);
        self.cohorts.iter_mut().zip(other.cohorts).for_each(|(sum, more)| sum.1 += more.1);
        self.kinds.iter_mut().zip(other.kinds).for_each(|(sum, more)| sum.2 += more.2);
    }
}
