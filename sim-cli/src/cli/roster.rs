//! The kinds that `matchup` and `price` compare.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::Args;
use sim_core::KindId;
use sim_units::Registry;

use super::options::FrameLimit;
use crate::scenario::read_unchecked;
use crate::study::Batch;
use crate::study::lineup::kind_named;
use crate::words::shell_word;
use crate::{Error, Scenario, Source};

const MOST_KINDS: usize = 40;

/// A built-in scenario that changes no kind and no rule, for a command line that needs one.
const CLASSIC_RULES: &str = "skirmish";

#[derive(Args)]
pub(crate) struct RosterOptions {
    /// The kinds to compare [default: those of --scenario, or else all]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,
    /// Take the kinds, the time and the stacking of this file. Its board and its groups play no part
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// How many seeds for each pair. Each is played from both sides
    #[arg(long, value_name = "N", default_value_t = 200)]
    battles: u64,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    limit: FrameLimit,
}

pub(super) struct Roster {
    pub(super) source: Option<Source>,
    pub(super) scenario: Scenario,
    pub(super) entrants: Vec<KindId>,
    /// How a command line names it.
    pub(super) file: String,
    pub(super) batch: Batch,
}

impl RosterOptions {
    pub(super) fn load(&self, kinds: &Registry) -> Result<Roster, Error> {
        let source = self.scenario.as_deref().map(|path| Source::open(path, None)).transpose()?;
        let (scenario, usual) = match &source {
            None => (Scenario::of_kinds(kinds), kinds.kinds().iter().map(|it| it.id()).collect()),
            Some(source) => {
                let scenario = read_unchecked(source, kinds)?;
                let usual = kinds_of(&scenario);
                (scenario, usual)
            }
        };
        let entrants =
            entrants(scenario.kinds(), &self.kinds, usual).map_err(|error| match source {
                None => error.more_help("For a kind of your own, give --scenario"),
                Some(_) => error,
            })?;
        let file = self.scenario.as_ref().map(|path| shell_word(&path.to_string_lossy()));
        let batch = Batch::new(self.seed, self.battles)?.with_max_frames(self.limit.max_frames);
        Ok(Roster { source, scenario, entrants, file: file.unwrap_or(CLASSIC_RULES.into()), batch })
    }
}

/// Those that it uses or defines.
pub(super) fn kinds_of(scenario: &Scenario) -> Vec<KindId> {
    let used = scenario.cohorts().into_iter().map(|cohort| cohort.kind);
    used.chain(scenario.defined.iter().copied()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The kinds that are `named`, each once, or else the `usual` ones.
pub(super) fn entrants(
    kinds: &Registry,
    named: &[String],
    usual: Vec<KindId>,
) -> Result<Vec<KindId>, Error> {
    let mut entrants = if named.is_empty() { usual } else { Vec::new() };
    for name in named {
        let kind = kind_named(kinds, name)?;
        if !entrants.contains(&kind) {
            entrants.push(kind);
        }
    }
    match entrants.len() {
        1..=MOST_KINDS => Ok(entrants),
        count => Err(Error::new(format!(
            "from 1 kind to the limit of {MOST_KINDS} can be compared, and this has {count}"
        ))
        .help("name the kinds")),
    }
}
