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
        let mut teams = self.groups(scenario).map(|group| group.team);
        let first = teams.next()?;
        first.filter(|_| teams.all(|team| team == first))
    }

    /// Refuses a key that can make no difference to `scenario`.
    pub(crate) fn check_used(&self, scenario: &Scenario) -> Result<(), Error> {
        if self.owner == Owner::Kind && self.groups(scenario).next().is_none() {
            let (kind, key) = (&self.name, self.key);
            let message = format!(
                "{self}: no group uses kind `{kind}`, or a kind that takes `{key}` from it"
            );
            return Err(Error::new(message).help("every value would give the same battles"));
        }
        Ok(())
    }

    fn groups<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = &'a Group> {
        let is_heir =
            |&id: &KindId| self.heirs.contains(&plain_name(scenario.kinds.get(id).name()));
        scenario.groups.iter().filter(move |group| match self.owner {
            Owner::Group => group.is_named(&self.name),
            Owner::Kind => group.kinds.iter().any(is_heir),
            Owner::Board | Owner::Top => false,
        })
    }
}
