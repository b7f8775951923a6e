//! What a scenario is, once it has been read.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use sim_core::{Board, KindId, TeamId};
use sim_units::Registry;

use super::Group;
use crate::words::printable;

/// The units of one kind on one team, which statistics count together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cohort {
    pub(crate) team: Option<TeamId>,
    pub(crate) kind: KindId,
}

/// A checked scenario, within every limit.
///
/// ```
/// use sim_cli::{InputFormat, Scenario, Source};
///
/// let source = Source::new("brawl", "[[units]]\nkind = 'marine'\ncount = 4", InputFormat::Toml);
/// let scenario = Scenario::read(&source, &sim_units::Registry::built_in())?;
/// assert_eq!(scenario.battle(7).units().count(), 4);
/// # Ok::<(), sim_cli::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: String,
    pub(crate) seed: u64,
    pub(crate) board: Board,
    pub(crate) kinds: Arc<Registry>,
    /// The kinds that it or its includes define, in order.
    pub(crate) defined: Vec<KindId>,
    /// By id, as first spelled.
    pub(crate) teams: Vec<String>,
    pub(crate) groups: Vec<Group>,
    pub(super) files: Vec<PathBuf>,
}

impl Scenario {
    /// A roster that needs no file: these kinds on the classic board, with no units yet.
    pub(crate) fn of_kinds(kinds: &Registry) -> Self {
        Self {
            name: String::new(),
            seed: 0,
            board: Board::CLASSIC,
            kinds: Arc::new(kinds.clone()),
            defined: Vec::new(),
            teams: Vec::new(),
            groups: Vec::new(),
            files: Vec::new(),
        }
    }

    /// The files that it was read from: its own, those that it includes, and its map.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The seed that the file gives.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The kinds that it can use.
    pub fn kinds(&self) -> &Registry {
        &self.kinds
    }

    /// How many units each of its battles starts with.
    pub(crate) fn units(&self) -> u64 {
        self.groups.iter().map(|group| u64::from(group.count)).sum()
    }

    /// Whether the seed makes any difference.
    pub(crate) fn is_random(&self) -> bool {
        self.groups.iter().any(Group::is_random)
    }

    /// ", seed 3", or nothing if the seed makes no difference.
    pub(crate) fn seed_in_words(&self) -> String {
        if self.is_random() { format!(", seed {}", self.seed) } else { String::new() }
    }

    /// The group of each unit, by id.
    pub(crate) fn group_of_each_unit(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().flat_map(|group| std::iter::repeat_n(group, group.count as usize))
    }

    /// Each team and kind that can appear together, in order.
    pub(crate) fn cohorts(&self) -> Vec<Cohort> {
        let mut cohorts = BTreeSet::new();
        for group in &self.groups {
            cohorts.extend(group.kinds.iter().map(|&kind| Cohort { team: group.team, kind }));
        }
        cohorts.into_iter().collect()
    }

    /// A team's name, safe for a terminal.
    pub(crate) fn team_name(&self, team: TeamId) -> String {
        printable(&self.teams[team.index()])
    }

    /// "marine", or "red marine", safe for a terminal.
    pub(crate) fn cohort_name(&self, team: Option<TeamId>, kind: KindId) -> String {
        let kind = printable(self.kinds.get(kind).name());
        team.map_or(kind.clone(), |team| format!("{} {kind}", self.team_name(team)))
    }
}
