//! What a batch found. Every format shows this, and as JSON it is the file format.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::TeamId;

use super::Batch;
use super::rows::{KindRow, LonerRow, TeamRow};
use super::totals::Totals;
use crate::Scenario;
use crate::study::counts::Counts;
use crate::study::intervals::{Z, rate};
use crate::study::outcomes::Seen;
use crate::study::player::MILLION;
use crate::study::{Estimate, PerOutcome, Stalling};

/// The figures of a [`Batch`]. Names are as the user wrote them, and not yet safe for a terminal.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct BatchReport {
    /// The scenario's name.
    pub scenario: String,
    /// One sentence on who wins, and how surely.
    pub headline: String,
    /// How many battles were played.
    pub battles: u64,
    /// The first seed.
    pub seed: u64,
    /// The frame limit.
    pub max_frames: u64,
    /// If not, every battle was the same, and nothing has an interval.
    pub random: bool,
    /// How many battles ended in each way.
    pub outcomes: PerOutcome<u64>,
    /// The same as shares.
    pub outcome_rates: PerOutcome<Estimate>,
    /// The first seed that ended in each way.
    pub example_seeds: PerOutcome<Option<u64>>,
    /// Why most battles stall, if they do.
    pub stalling: Option<Stalling>,
    /// How long the fighting lasted.
    pub length: Length,
    /// Each kind, whatever its team.
    pub kinds: Vec<KindRow>,
    /// Each team.
    pub teams: Vec<TeamRow>,
    /// Each kind that has units with no team, who win alone.
    pub loners: Vec<LonerRow>,
}

/// The last frame of a battle in which any HP changed.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// Summed over the battles.
    pub total: i128,
    /// On average.
    pub mean: Estimate,
    /// At most.
    pub longest: u64,
}

impl BatchReport {
    pub(in crate::study) fn new(scenario: &Scenario, batch: Batch, totals: &Totals) -> Self {
        let random = scenario.is_random();
        let rate = |seen: Seen| rate(seen.battles, batch.battles).if_random(random);
        let name = |kind| scenario.kinds.get(kind).name().to_owned();
        let team_row = |place: usize| {
            let own = totals.teams[place];
            TeamRow {
                team: scenario.teams[place].clone(),
                wins: own.wins.battles,
                win_rate: rate(own.wins),
                score: totals.scores(TeamId(place as u16)).share(Z).if_random(random),
                margin: own.margin.margin(MILLION).if_random(random),
                example_seed: own.wins.first_seed,
                kinds: Vec::new(),
            }
        };
        let mut teams: Vec<_> = (0..scenario.teams.len()).map(team_row).collect();
        let mut loners = Vec::new();
        for (cohort, own) in &totals.cohorts {
            let kind = name(cohort.kind);
            if let Some(team) = cohort.team {
                teams[team.index()].kinds.push(KindRow::new(
                    kind,
                    own.counts,
                    own.survival,
                    random,
                ));
            } else {
                let Seen { battles: wins, first_seed: example_seed } = own.lone_wins;
                loners.push(LonerRow { kind, wins, win_rate: rate(own.lone_wins), example_seed });
            }
        }
        let kinds = totals.kinds.iter().map(|(kind, places, survival)| {
            let mut counts = Counts::default();
            places.iter().for_each(|&place| counts += totals.cohorts[place].1.counts);
            KindRow::new(name(*kind), counts, *survival, random)
        });
        let report = Self {
            scenario: scenario.name.clone(),
            headline: String::new(),
            battles: batch.battles,
            seed: batch.seed,
            max_frames: batch.max_frames,
            random,
            outcomes: totals.outcomes.map(|seen| seen.battles),
            outcome_rates: totals.outcomes.map(rate),
            example_seeds: totals.outcomes.map(|seen| seen.first_seed),
            stalling: totals.stalling(scenario, batch),
            length: Length {
                total: totals.length.sum(),
                mean: totals.length.length(totals.longest, batch.max_frames).if_random(random),
                longest: totals.longest,
            },
            kinds: kinds.collect(),
            teams,
            loners,
        };
        Self { headline: report.who_wins(), ..report }
    }

    /// The row of the team with this name.
    pub fn team(&self, name: &str) -> Option<&TeamRow> {
        self.teams.iter().find(|row| row.team == name)
    }

    /// The row of the kind with this name.
    pub fn kind(&self, name: &str) -> Option<&KindRow> {
        self.kinds.iter().find(|row| row.kind == name)
    }

    pub(crate) const fn batch(&self) -> Batch {
        Batch { seed: self.seed, battles: self.battles, max_frames: self.max_frames }
    }

    /// Each outcome's name, battles, rate and first seed.
    pub(crate) fn outcome_rows(&self) -> [(&'static str, u64, Estimate, Option<u64>); 4] {
        std::array::from_fn(|at| {
            let (name, battles) = self.outcomes.named()[at];
            (name, battles, self.outcome_rates.named()[at].1, self.example_seeds.named()[at].1)
        })
    }

    /// The row of each of these teams, where it took part.
    pub(crate) fn teams_named(&self, names: &[&str]) -> Vec<Option<&TeamRow>> {
        let rows: BTreeMap<_, _> = self.teams.iter().map(|row| (row.team.as_str(), row)).collect();
        names.iter().map(|name| rows.get(name).copied()).collect()
    }

    /// The wins of the units of this kind that have no team, if there are such units.
    pub(crate) fn lone_wins(&self, kind: &str) -> Option<u64> {
        self.loners.iter().find(|row| row.kind == kind).map(|row| row.wins)
    }

    pub(crate) fn survival(&self, kind: &str) -> Option<Estimate> {
        self.kind(kind)?.survival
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
