//! `sim matchup`: every kind against every other.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use sim_core::KindId;
use sim_units::Registry;

use super::crew::{Crew, Jobs, Seeds};
use super::formats::{Format, Output};
use super::options::{Context, FrameLimit};
use crate::scenario::read_unchecked;
use crate::study::matchup::arena::Arena;
use crate::study::matchup::duel::Duel;
use crate::study::matchup::report::MatchupReport;
use crate::words::suggestion;
use crate::{Error, Scenario, Source};

const MOST_KINDS: usize = 40;

const EXAMPLES: &str = "\
Examples:
  sim matchup
  sim matchup marine tank wraith --count 1 --advance none
  sim matchup sniper marine tank --scenario sniper -o matchup.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    /// The kinds to compare [default: those of --scenario, or else all]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// Take kinds from this scenario. Its board and its groups play no part
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// How many seeds for each pair. Each is played from both sides
    #[arg(long, value_name = "N", default_value_t = 200)]
    battles: u64,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    limit: FrameLimit,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let source = self.scenario.as_deref().map(|path| Source::open(path, None)).transpose()?;
        let scenario = source.as_ref().map(|it| read_unchecked(it, context.kinds)).transpose()?;
        let kinds = scenario
            .as_ref()
            .map_or_else(|| Arc::new(context.kinds.clone()), |it| Arc::clone(&it.kinds));
        let entrants = self.entrants(&kinds, scenario.as_ref(), context.kinds.kinds().len())?;
        let (seeds, max_frames) = (Seeds::new(self.seed, self.battles)?, self.limit.max_frames);
        let pairs = entrants
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| entrants[at..].iter().map(move |&b| [a, b]));
        let duels = pairs
            .map(|pair| Duel::new(&self.arena, &kinds, pair))
            .collect::<Result<Vec<_>, _>>()?;

        self.output.present(context, &source, || {
            let crew = Crew::new(self.jobs, seeds, duels.len())?;
            let scores =
                duels.iter().map(|duel| (duel.pair, duel.play(&crew, seeds, max_frames))).collect();
            Ok(MatchupReport::new(&kinds, &entrants, &scores, &self.arena, seeds, max_frames))
        })
    }

    /// The first `given` of the `kinds` are the program's, and the rest the scenario's own.
    fn entrants(
        &self,
        kinds: &Registry,
        scenario: Option<&Scenario>,
        given: usize,
    ) -> Result<Vec<KindId>, Error> {
        let mut entrants = Vec::new();
        for name in &self.kinds {
            let kind = kinds.find(name).ok_or_else(|| {
                let nearest = suggestion(name, kinds.kinds().iter().map(|kind| kind.name()));
                let own = if scenario.is_none() {
                    ". For a kind of your own, give --scenario"
                } else {
                    ""
                };
                Error::new(format!("unknown kind `{name}`")).help(nearest + own)
            })?;
            if !entrants.contains(&kind.id()) {
                entrants.push(kind.id());
            }
        }
        if entrants.is_empty() {
            let used = scenario.iter().flat_map(|it| it.cohorts()).map(|cohort| cohort.kind);
            let defined = kinds.kinds()[if scenario.is_some() { given } else { 0 }..]
                .iter()
                .map(|kind| kind.id());
            entrants.extend(used.chain(defined).collect::<BTreeSet<_>>());
        }
        match entrants.len() {
            1..=MOST_KINDS => Ok(entrants),
            count => Err(Error::new(format!(
                "a match-up takes from 1 kind to the limit of {MOST_KINDS}, and this has {count}"
            ))
            .help("name the kinds")),
        }
    }
}
