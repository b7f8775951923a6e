//! Whom a key concerns.

use sim_core::{KindId, TeamId};
use sim_units::plain_name;

use super::Knob;
use super::knob::Owner;
use crate::Error;
use crate::scenario::{Group, Scenario};

impl Knob {
    /// The team whose units it changes, if they are all of one team.
    pub(crate) fn team(&self, scenario: &Scenario) -> Option<TeamId> {
        if self.owner == Owner::Objective {
            let index =
                scenario.teams.iter().position(|it| plain_name(it) == plain_name(&self.name));
            return index.map(|index| TeamId(index as u16));
        }
        let mut teams = self.groups(scenario).map(|group| group.team);
        let first = teams.next()?;
        first.filter(|_| teams.all(|team| team == first))
    }

    /// Refuses a key that can make no difference to `scenario`.
    pub(crate) fn check_used(&self, scenario: &Scenario) -> Result<(), Error> {
        let (name, key) = (&self.name, self.key);
        let cause = match self.owner {
            Owner::Kind if self.groups(scenario).next().is_none() => {
                format!("no group uses kind `{name}`, or a kind that takes `{key}` from it")
            }
            Owner::Terrain if !self.is_on_the_map(scenario) => format!("the map has no {name}"),
            _ => return Ok(()),
        };
        Err(Error::new(format!("{self}: {cause}")).help("every value would give the same battles"))
    }

    fn is_on_the_map(&self, scenario: &Scenario) -> bool {
        let name = plain_name(&self.name);
        scenario.map.as_ref().map_or(name == "ground", |map| {
            let index = map.kinds().iter().position(|terrain| plain_name(&terrain.name) == name);
            index.is_some_and(|index| map.tiles().contains(&(index as u8)))
        })
    }

    fn groups<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = &'a Group> {
        let is_heir =
            |&id: &KindId| self.heirs.contains(&plain_name(scenario.kinds.get(id).name()));
        scenario.groups.iter().filter(move |group| match self.owner {
            Owner::Group => group.is_named(&self.name),
            Owner::Kind => group.kinds.iter().any(is_heir),
            _ => false,
        })
    }
}
