//! What a batch found. Every format shows this, and as JSON it is the file format.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::KindId;

use super::totals::{OUTCOMES, Seen, Totals, UnitTotals};
use crate::Scenario;
use crate::cli::crew::Seeds;
use crate::study::{Counts, Estimate, MILLION};

/// Names are as the user wrote them. Each format makes them safe in its own way.
#[derive(Debug, Serialize)]
pub(crate) struct BatchReport {
    pub(crate) scenario: String,
    pub(crate) battles: u64,
    pub(crate) seed: u64,
    pub(crate) max_frames: u64,
    /// If not, every battle was the same, and nothing has an interval.
    pub(crate) random: bool,
    pub(crate) outcomes: PerOutcome<u64>,
    pub(crate) outcome_rates: PerOutcome<Estimate>,
    pub(crate) example_seeds: PerOutcome<Option<u64>>,
    pub(crate) length: Length,
    pub(crate) kinds: Vec<KindRow>,
    pub(crate) teams: Vec<TeamRow>,
}

/// A value for each outcome. In JSON it is an object with their names as keys.
#[derive(Debug)]
pub(crate) struct PerOutcome<T>([T; 4]);

impl<T: Serialize> Serialize for PerOutcome<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(OUTCOMES.iter().zip(&self.0))
    }
}

/// One outcome's figures together.
pub(crate) struct OutcomeRow {
    pub(crate) name: &'static str,
    pub(crate) battles: u64,
    pub(crate) rate: Estimate,
    pub(crate) example_seed: Option<u64>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Length {
    pub(crate) total: i128,
    pub(crate) mean: Estimate,
    pub(crate) longest: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct KindRow {
    pub(crate) kind: String,
    #[serde(flatten)]
    pub(crate) counts: Counts,
    /// `None` if it was never drawn.
    pub(crate) survival: Option<Estimate>,
}

#[derive(Debug, Serialize)]
pub(crate) struct TeamRow {
    pub(crate) team: String,
    pub(crate) wins: u64,
    pub(crate) win_rate: Estimate,
    pub(crate) margin: Estimate,
    pub(crate) example_seed: Option<u64>,
    pub(crate) kinds: Vec<KindRow>,
}

impl BatchReport {
    pub(crate) fn new(scenario: &Scenario, seeds: Seeds, max_frames: u64, totals: &Totals) -> Self {
        let (random, battles) = (scenario.is_random(), seeds.count as f64);
        let rate =
            |seen: Seen| Estimate::share(seen.battles as f64 / battles, battles).if_random(random);
        let kind_row = |kind: KindId, totals: &UnitTotals| KindRow {
            kind: scenario.kinds.get(kind).name().to_owned(),
            counts: totals.counts,
            survival: totals.survival.estimate().map(|it| it.if_random(random)),
        };
        let team_row = |(name, team): (&String, &super::totals::TeamTotals)| TeamRow {
            team: name.clone(),
            wins: team.wins.battles,
            win_rate: rate(team.wins),
            margin: team.margin.margin(MILLION).if_random(random),
            example_seed: team.wins.first_seed,
            kinds: Vec::new(),
        };
        let mut teams: Vec<_> = scenario.teams.iter().zip(&totals.teams).map(team_row).collect();
        for (cohort, totals) in &totals.cohorts {
            if let Some(team) = cohort.team {
                teams[team.index()].kinds.push(kind_row(cohort.kind, totals));
            }
        }
        Self {
            scenario: scenario.name.clone(),
            battles: seeds.count,
            seed: seeds.first,
            max_frames,
            random,
            outcomes: PerOutcome(totals.outcomes.map(|seen| seen.battles)),
            outcome_rates: PerOutcome(totals.outcomes.map(rate)),
            example_seeds: PerOutcome(totals.outcomes.map(|seen| seen.first_seed)),
            length: Length {
                total: totals.length.sum(),
                mean: totals.length.estimate().never_negative().if_random(random),
                longest: totals.longest,
            },
            kinds: totals.kinds.iter().map(|(kind, _, totals)| kind_row(*kind, totals)).collect(),
            teams,
        }
    }

    pub(crate) fn outcome_rows(&self) -> [OutcomeRow; 4] {
        std::array::from_fn(|at| OutcomeRow {
            name: OUTCOMES[at],
            battles: self.outcomes.0[at],
            rate: self.outcome_rates.0[at],
            example_seed: self.example_seeds.0[at],
        })
    }

    pub(crate) fn team(&self, name: &str) -> Option<&TeamRow> {
        self.teams.iter().find(|row| row.team == name)
    }

    /// The row of each of these teams, where it took part.
    pub(crate) fn teams_named(&self, names: &[&str]) -> Vec<Option<&TeamRow>> {
        let rows: BTreeMap<_, _> = self.teams.iter().map(|row| (row.team.as_str(), row)).collect();
        names.iter().map(|name| rows.get(name).copied()).collect()
    }

    pub(crate) fn survival(&self, kind: &str) -> Option<Estimate> {
        self.kinds.iter().find(|row| row.kind == kind)?.survival
    }

    /// The row of each kind, and then of each team's kinds, with that team's name.
    pub(crate) fn kind_rows(&self) -> impl Iterator<Item = (Option<&str>, &KindRow)> {
        let by_team = self
            .teams
            .iter()
            .flat_map(|team| team.kinds.iter().map(|row| (Some(team.team.as_str()), row)));
        self.kinds.iter().map(|row| (None, row)).chain(by_team)
    }
}
