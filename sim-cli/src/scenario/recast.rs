//! The same scenario with other units in it.

use sim_core::{Board, KindId, TeamId};

use super::{Area, Group, Scenario};
use crate::Error;

impl Scenario {
    pub(crate) fn with_groups(&self, groups: Vec<Group>) -> Result<Self, Error> {
        Ok(Self { groups, ..self.clone() }.checked()?)
    }

    /// With so many of each kind in place of a team's groups, on their ground and with their order.
    pub(crate) fn with_army(&self, team: TeamId, army: &[(KindId, u32)]) -> Result<Self, Error> {
        let is_replaced = |group: &Group| group.team == Some(team);
        let replaced = || self.groups.iter().filter(|group| is_replaced(group));
        let area = replaced().map(|group| group.area).reduce(Area::with).ok_or_else(|| {
            Error::new(format!("team {} has no group to replace", self.team_name(team)))
        })?;
        let advance = replaced().find_map(|group| group.advance);
        let mut groups = self.groups.clone();
        // They stay, empty, because a group's place in the list picks its dice.
        for group in groups.iter_mut().filter(|group| is_replaced(group)) {
            (group.count, group.kinds) = (0, Vec::new());
        }
        groups.extend(army.iter().filter(|(_, count)| *count > 0).map(|&(kind, count)| Group {
            team: Some(team),
            advance,
            ..Group::new(kind, count, area)
        }));
        self.with_groups(groups)
    }

    /// Its kinds and its rules, on open ground, for other `teams`.
    pub(crate) fn arena(
        &self,
        board: Board,
        teams: &[&str],
        groups: Vec<Group>,
    ) -> Result<Self, Error> {
        let teams = teams.iter().map(|&team| team.to_owned()).collect();
        Ok(Self { board, teams, groups, ..self.clone() }.checked()?)
    }
}
