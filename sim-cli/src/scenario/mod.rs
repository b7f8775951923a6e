//! A scenario: a board, kinds, teams and groups of units, from which a seed makes a battle.

pub(crate) mod built_in;
mod dice;
pub(crate) mod dump;
mod group;
pub(crate) mod input;
pub(crate) mod limits;
mod pairs;
mod read;
mod read_group;
mod read_kinds;
pub(crate) mod schema;

use std::collections::BTreeSet;
use std::sync::Arc;

use sim_core::{Board, KindId, SimulationManager, TeamId};
use sim_units::{Recruit, Registry};

use crate::scenario::input::Problem;
use crate::words::{printable, thousands};
use crate::{Error, Source};
use dice::Dice;
pub(crate) use group::{Area, Group};
pub(crate) use read::{read_tree, read_unchecked};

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
    /// By id, as first spelled.
    pub(crate) teams: Vec<String>,
    pub(crate) groups: Vec<Group>,
}

impl Scenario {
    /// Reads a scenario that may use the given `kinds`, and those it defines itself.
    pub fn read(source: &Source, kinds: &Registry) -> Result<Self, Error> {
        read_unchecked(source, kinds)?.checked().map_err(|problem| source.error(problem))
    }

    /// The seed that the file gives.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The kinds that it can use.
    pub fn kinds(&self) -> &Registry {
        &self.kinds
    }

    /// The battle for `seed`, before its first frame.
    pub fn battle(&self, seed: u64) -> SimulationManager {
        let mut battle = SimulationManager::new(self.board);
        self.populate(&mut battle, &self.kinds, seed, |_| {});
        battle
    }

    /// Spawns the units for `seed`, built from `kinds`, which are this scenario's or a clone.
    ///
    /// Stored seeds depend on the order of the draws: for each unit its kind, x, y, and then its
    /// parameters by name. Each group has its own dice, so changing one moves no other.
    pub(crate) fn populate(
        &self,
        battle: &mut SimulationManager,
        kinds: &Registry,
        seed: u64,
        mut on_spawn: impl FnMut(Cohort),
    ) {
        let mut arguments = Vec::new();
        for (index, group) in (0..).zip(&self.groups) {
            let mut dice = Dice::new(seed, index);
            let Group { team, hp, advance, .. } = *group;
            for _ in 0..group.count {
                let kind = dice.one_of(&group.kinds);
                let position = dice.tile_in(group.area);
                arguments.clear();
                arguments.extend(
                    group.parameters.iter().map(|(name, values)| (*name, dice.one_of(values))),
                );
                let unit = kinds.get(kind).build(&Recruit {
                    position,
                    team,
                    hp,
                    advance,
                    arguments: &arguments,
                });
                battle.spawn(unit).expect("tiles and HP were checked when the scenario was read");
                on_spawn(Cohort { team, kind });
            }
        }
    }

    /// Refuses a scenario that is empty, or too big as a whole.
    pub(crate) fn checked(self) -> Result<Self, Problem> {
        let units = self.units();
        if units == 0 {
            let help = "add a group, such as [[units]] with kind = \"marine\" and count = 5";
            return Err(Problem::at(None, "the scenario has no units").help(help));
        }
        if units > limits::UNITS.into() {
            let (units, limit) = (thousands(units), thousands(limits::UNITS));
            let message = format!("{units} units are more than the limit of {limit}");
            return Err(Problem::at(None, message).help("lower the `count` of some groups"));
        }
        if let Some(pairs) = pairs::over_the_limit(&self, units) {
            let (pairs, limit) = (thousands(pairs), thousands(limits::PAIRS));
            let message = format!(
                "about {pairs} pairs of units would be within range of each other, and the limit is {limit}"
            );
            let help = "use fewer units, or spread them over a larger area; units that advance to one tile all meet, and a destroyer has everyone in range";
            return Err(Problem::at(None, message).help(help));
        }
        Ok(self)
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
