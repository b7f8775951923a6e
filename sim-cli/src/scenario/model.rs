//! What a scenario is, once it has been read.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use sim_core::{Battlefield, Board, IntVector2D, KindId, Layer, Stats, TeamId, Terrain};
use sim_units::{Goal, Map, Registry};

use super::{Decimal, Group, Mission};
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
    pub(crate) frames_per_second: u8,
    pub(crate) board: Board,
    pub(crate) stacking: bool,
    /// None if the board is all open ground.
    pub(crate) map: Option<Map>,
    pub(crate) kinds: Arc<Registry>,
    /// The kinds that it or its includes define, in order.
    pub(crate) defined: Vec<KindId>,
    /// Those of them that its own file defines.
    pub(crate) own: Vec<KindId>,
    /// By id, as first spelled.
    pub(crate) teams: Vec<String>,
    pub(crate) groups: Vec<Group>,
    /// In the order of the battle's endings.
    pub(crate) missions: Vec<Mission>,
    pub(super) files: Vec<PathBuf>,
}

impl Scenario {
    /// A roster that needs no file: these kinds on the classic board, with no units yet.
    pub(crate) fn of_kinds(kinds: &Registry) -> Self {
        Self {
            name: String::new(),
            seed: 0,
            frames_per_second: 1,
            board: Board::CLASSIC,
            stacking: true,
            map: None,
            kinds: Arc::new(kinds.clone()),
            defined: Vec::new(),
            own: Vec::new(),
            teams: Vec::new(),
            groups: Vec::new(),
            missions: Vec::new(),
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

    /// Its board, with the rules that hold there.
    pub(crate) fn battlefield(&self) -> Battlefield {
        let Self { board, frames_per_second, stacking, .. } = *self;
        let terrain = self.map.clone().map(|map| Box::new(map) as Box<dyn Terrain>);
        Battlefield { board, frames_per_second, stacking, terrain }
    }

    /// Whether the terrain lets a unit on `layer` stand on `tile`.
    pub(crate) fn admits(&self, tile: IntVector2D, layer: Layer) -> bool {
        self.map.as_ref().is_none_or(|map| map.ground(tile).admits(layer))
    }

    /// Whether a unit with these `stats` keeps others of its layer off its tile.
    pub(super) const fn blocks(&self, stats: &Stats) -> bool {
        !self.stacking && !stats.hidden
    }

    /// How long so many `frames` take, to a thousandth of a second.
    pub(crate) fn seconds_in(&self, frames: u64) -> Decimal {
        Decimal(i128::from(frames) * Decimal::ONE.0 / i128::from(self.frames_per_second))
    }

    /// What a mission asks of its team, safe for a terminal: "survive for 60 s".
    pub(crate) fn task(&self, mission: &Mission) -> String {
        let group = mission.group.as_deref().map(printable);
        match (&mission.objective.goal, group) {
            (Goal::Survive { frames }, _) => format!("survive for {} s", self.seconds_in(*frames)),
            (Goal::Reach { area: [first, last], .. }, group) => {
                let verb = group.map_or("reach".to_owned(), |group| format!("get {group} to"));
                if first == last {
                    format!("{verb} {first}")
                } else {
                    format!("{verb} the area from {first} to {last}")
                }
            }
            (Goal::Destroy { .. }, group) => format!("destroy {}", group.unwrap_or_default()),
        }
    }

    /// How many units each of its battles has, with those that arrive late.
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

    /// The group of each unit, by id, even if it is still to come.
    pub(crate) fn group_of_each_unit(&self) -> impl Iterator<Item = &Group> {
        let mut groups: Vec<_> = self.groups.iter().collect();
        groups.sort_by_key(|group| group.arrives);
        groups.into_iter().flat_map(|group| std::iter::repeat_n(group, group.count as usize))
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
