//! Other armies, or other ground, in place of a scenario's own. It is how `batch` and `watch` play
//! what a search has found.

use std::str::FromStr;

use sim_core::{KindId, TeamId};
use sim_units::{Registry, plain_name};

use super::arena::{Arena, Army, SIDES};
use crate::words::{shell_word, suggestion};
use crate::{Error, Scenario};

/// One `TEAM=KIND:COUNT,...`.
#[derive(Clone, Debug)]
pub(crate) struct NamedArmy {
    team: String,
    units: Vec<(String, u32)>,
}

impl FromStr for NamedArmy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let unit = |text: &str| {
            let (kind, count) = text.rsplit_once(':')?;
            Some((kind.trim().to_owned(), count.trim().parse().ok()?))
        };
        let army = text.split_once('=').and_then(|(team, units)| {
            let units = units.split(',').map(unit).collect::<Option<_>>()?;
            Some(Self { team: team.trim().to_owned(), units })
        });
        army.ok_or("write TEAM=KIND:COUNT, such as blue=marine:8,tank:2")
    }
}

impl NamedArmy {
    pub(super) fn new(team: &str, army: &Army, kinds: &Registry) -> Self {
        let unit = |&(kind, count): &(KindId, u32)| (kinds.get(kind).name().to_owned(), count);
        Self { team: team.to_owned(), units: army.iter().map(unit).collect() }
    }

    pub(crate) fn as_option(&self) -> String {
        let units: Vec<_> = self.units.iter().map(|(kind, n)| format!("{kind}:{n}")).collect();
        format!("--army {}", shell_word(&format!("{}={}", self.team, units.join(","))))
    }

    fn army(&self, kinds: &Registry) -> Result<Vec<(KindId, u32)>, Error> {
        self.units.iter().map(|(name, count)| Ok((kind_named(kinds, name)?, *count))).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lineup {
    pub(crate) armies: Vec<NamedArmy>,
    pub(crate) arena: Option<Arena>,
}

impl Lineup {
    /// Two armies in an arena.
    pub(super) fn duel(arena: Arena, armies: [&Army; 2], kinds: &Registry) -> Self {
        let named = SIDES.iter().zip(armies).map(|(side, army)| NamedArmy::new(side, army, kinds));
        Self { armies: named.collect(), arena: Some(arena) }
    }

    pub(crate) fn apply(&self, mut scenario: Scenario) -> Result<Scenario, Error> {
        let mut armies: Vec<_> = self.armies.iter().collect();
        if let Some(arena) = self.arena {
            let [west, east] = SIDES.map(|side| {
                let place =
                    armies.iter().position(|it| plain_name(&it.team) == side).ok_or_else(|| {
                        Error::new(format!("--arena has no army for `{side}`"))
                            .help("give both, as in --army west=marine:5 --army east=tank:3")
                    })?;
                armies.remove(place).army(&scenario.kinds)
            });
            scenario = arena.scenario(&scenario, [&west?, &east?])?;
        }
        armies.into_iter().try_fold(scenario, |scenario, named| {
            scenario.with_army(team_named(&scenario, &named.team)?, &named.army(&scenario.kinds)?)
        })
    }

    /// As it would be typed, with a space before each option.
    pub(crate) fn as_options(&self) -> String {
        let armies = self.armies.iter().map(NamedArmy::as_option);
        self.arena
            .iter()
            .map(Arena::as_options)
            .chain(armies)
            .flat_map(|it| [" ".into(), it])
            .collect()
    }
}

pub(crate) fn kind_named(kinds: &Registry, name: &str) -> Result<KindId, Error> {
    kinds.find(name).map(|kind| kind.id()).ok_or_else(|| {
        let nearest = suggestion(name, kinds.kinds().iter().map(|kind| kind.name()));
        Error::new(format!("unknown kind `{name}`")).help(nearest)
    })
}

pub(crate) fn team_named(scenario: &Scenario, name: &str) -> Result<TeamId, Error> {
    let place = scenario.teams.iter().position(|team| plain_name(team) == plain_name(name));
    place.map(|place| TeamId(place as u16)).ok_or_else(|| {
        let help = match &scenario.teams[..] {
            [] => "this scenario has no teams; give its groups a `team`".to_owned(),
            teams => suggestion(name, teams.iter().map(String::as_str)),
        };
        Error::new(format!("unknown team `{name}`")).help(help)
    })
}

/// What one unit of `kind` costs.
pub(super) fn cost_of(kinds: &Registry, kind: KindId) -> Result<u32, Error> {
    let kind = kinds.get(kind);
    kind.cost().filter(|&cost| cost > 0).ok_or_else(|| {
        Error::new(format!("kind `{}` has no `cost`", kind.name()))
            .help("give it a cost of at least 1; `sim price` finds a fair one, and prints the lines to paste")
    })
}
