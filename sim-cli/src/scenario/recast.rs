//! The same scenario with other units in it.

use sim_core::{Board, KindId, TeamId};

use super::{Area, Group, Scenario};
use crate::Error;

impl Scenario {
    pub(crate) fn with_groups(&self, groups: Vec<Group>) -> Result<Self, Error> {
        Ok(Self { groups, ..self.clone() }.checked()?)
    }

    /// With so many of each kind in place of a team's groups. They start where and when the first
    /// of those did, with their order. A group that an objective names, such as a wagon or a base,
    /// is kept, unless the team has no other: then the army takes its name.
    pub(crate) fn with_army(&self, team: TeamId, army: &[(KindId, u32)]) -> Result<Self, Error> {
        let is_at_stake = |group: &Group| {
            self.missions.iter().flat_map(|mission| &mission.group).any(|name| group.is_named(name))
        };
        let mut groups = self.groups.clone();
        let of_team = groups.iter_mut().filter(|group| group.team == Some(team));
        let (at_stake, others): (Vec<_>, Vec<_>) = of_team.partition(|group| is_at_stake(group));
        let replaced = if others.is_empty() { at_stake } else { others };
        let arrives = replaced.iter().map(|group| group.arrives).min().unwrap_or(0);
        let first = || replaced.iter().filter(|group| group.arrives == arrives);
        let area = first().map(|group| group.area).reduce(Area::with).ok_or_else(|| {
            Error::new(format!("team {} has no group to replace", self.team_name(team)))
        })?;
        let advance = first().find_map(|group| group.advance);
        let name = first().find(|group| is_at_stake(group)).and_then(|group| group.name.clone());
        // They stay, empty, because a group's place in the list picks its dice.
        for group in replaced {
            (group.count, group.kinds) = (0, Vec::new());
        }
        groups.extend(army.iter().filter(|(_, count)| *count > 0).map(|&(kind, count)| Group {
            name: name.clone(),
            team: Some(team),
            advance,
            arrives,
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
        Ok(Self { board, teams, groups, map: None, missions: Vec::new(), ..self.clone() }
            .checked()?)
    }
}
