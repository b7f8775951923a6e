//! The sums of a batch. They take the same memory for any number of battles.

use derive_more::AddAssign;
use sim_core::{KindId, Outcome, Side};

use crate::Scenario;
use crate::scenario::Cohort;
use crate::study::{BattleResult, Counts, Mean, Ratio};

/// The outcomes, in the order of [`Totals::outcomes`].
pub(crate) const OUTCOMES: [&str; 4] = ["victory", "draw", "stalemate", "timeout"];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    pub(crate) battles: u64,
    pub(crate) first_seed: Option<u64>,
}

impl std::ops::AddAssign for Seen {
    fn add_assign(&mut self, other: Self) {
        self.battles += other.battles;
        self.first_seed = self.first_seed.into_iter().chain(other.first_seed).min();
    }
}

#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(crate) struct UnitTotals {
    pub(crate) counts: Counts,
    pub(crate) survival: Ratio,
}

impl UnitTotals {
    fn add(&mut self, counts: Counts) {
        self.counts += counts;
        self.survival.add(counts.survived, counts.spawned);
    }
}

#[derive(Clone, Copy, Debug, Default, AddAssign)]
pub(crate) struct TeamTotals {
    pub(crate) wins: Seen,
    pub(crate) margin: Mean,
}

#[derive(Debug)]
pub(crate) struct Totals {
    pub(crate) outcomes: [Seen; 4],
    pub(crate) length: Mean,
    pub(crate) longest: u64,
    pub(crate) teams: Vec<TeamTotals>,
    pub(crate) cohorts: Vec<(Cohort, UnitTotals)>,
    /// Each kind, and the places in `cohorts` that hold it.
    pub(crate) kinds: Vec<(KindId, Vec<usize>, UnitTotals)>,
}

impl Totals {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        let cohorts = scenario.cohorts();
        let mut places = std::collections::BTreeMap::<_, Vec<_>>::new();
        cohorts
            .iter()
            .enumerate()
            .for_each(|(place, cohort)| places.entry(cohort.kind).or_default().push(place));
        Self {
            outcomes: Default::default(),
            length: Mean::default(),
            longest: 0,
            teams: vec![TeamTotals::default(); scenario.teams.len()],
            kinds: places
                .into_iter()
                .map(|(kind, places)| (kind, places, UnitTotals::default()))
                .collect(),
            cohorts: cohorts.into_iter().map(|cohort| (cohort, UnitTotals::default())).collect(),
        }
    }

    pub(crate) fn add(&mut self, seed: u64, result: &BattleResult<'_>) {
        let once = Seen { battles: 1, first_seed: Some(seed) };
        let place = match result.outcome {
            Outcome::Victory(_) => 0,
            Outcome::Draw => 1,
            Outcome::Stalemate { .. } => 2,
            Outcome::Timeout => 3,
        };
        self.outcomes[place] += once;
        if let Outcome::Victory(Side::Team(team)) = result.outcome {
            self.teams[team.index()].wins += once;
        }
        self.length.add(result.length as i64);
        self.longest = self.longest.max(result.length);
        self.teams
            .iter_mut()
            .zip(result.margins)
            .for_each(|(team, &margin)| team.margin.add(margin));
        for ((cohort, totals), &counts) in self.cohorts.iter_mut().zip(result.counts) {
            if cohort.team.is_some() {
                totals.add(counts);
            }
        }
        for (_, places, totals) in &mut self.kinds {
            let mut counts = Counts::default();
            places.iter().for_each(|&place| counts += result.counts[place]);
            totals.add(counts);
        }
    }

    pub(crate) fn merge(mut self, other: Self) -> Self {
        self.outcomes.iter_mut().zip(other.outcomes).for_each(|(sum, more)| *sum += more);
        self.length += other.length;
        self.longest = self.longest.max(other.longest);
        self.teams.iter_mut().zip(other.teams).for_each(|(sum, more)| *sum += more);
        self.cohorts.iter_mut().zip(other.cohorts).for_each(|(sum, more)| sum.1 += more.1);
        self.kinds.iter_mut().zip(other.kinds).for_each(|(sum, more)| sum.2 += more.2);
        self
    }
}
