//! Reads the `[[units]]` entries.

use std::collections::BTreeMap;

use sim_core::{GroupId, KindId, TeamId};
use sim_units::{Registry, seen_name};

use super::tiles;
use crate::scenario::input::{Node, Problem};
use crate::scenario::keys::GroupSpec;
use crate::scenario::{Area, Group, Scenario, built_in, limits};
use crate::words::{listed, suggestion, thousands};

pub(super) struct GroupReader<'a> {
    scenario: &'a Scenario,
    kinds: &'a Registry,
    teams: Vec<String>,
    team_ids: BTreeMap<String, TeamId>,
}

impl<'a> GroupReader<'a> {
    pub(super) fn new(scenario: &'a Scenario) -> Self {
        Self { scenario, kinds: scenario.kinds(), teams: Vec::new(), team_ids: BTreeMap::new() }
    }

    pub(super) fn into_teams(self) -> Vec<String> {
        self.teams
    }

    pub(super) fn read(&mut self, spec: GroupSpec, node: &Node) -> Result<Group, Problem> {
        let board = self.scenario.board;
        let kinds = spec.kinds.iter().zip(node.at("kind").items());
        let mut group = Group {
            name: spec.name,
            kinds: kinds.map(|(name, node)| self.kind(name, node)).collect::<Result<_, _>>()?,
            count: spec.count.unwrap_or(1),
            area: match (spec.at, spec.area) {
                (Some(at), _) => Area::tile(tiles::tile(at, node.at("at"), board)?),
                (_, Some(area)) => tiles::area(area, node.at("area"), board)?,
                (None, None) => Area::whole(board),
            },
            team: spec.team.map(|name| self.team(name, node)).transpose()?,
            hp: spec.hp,
            advance: spec
                .advance
                .map(|it| tiles::tile(it, node.at("advance"), board))
                .transpose()?,
            parameters: spec.parameters,
            arrives: spec
                .arrives
                .map_or(0, |seconds| seconds.in_frames(self.scenario.frames_per_second)),
            id: GroupId(0),
            span: node.get("at").unwrap_or(node.at("area")).span.clone(),
        };
        group.parameters.sort();
        self.check_hp(&group, node)?;
        self.check_parameters(&group, node)?;
        Ok(group)
    }

    fn kind(&self, name: &str, node: &Node) -> Result<KindId, Problem> {
        self.kinds.find(name).map(|kind| kind.id()).ok_or_else(|| {
            let names = self.kinds.kinds().iter().map(|kind| kind.name());
            let help = built_in::help_for_kind(name).unwrap_or_else(|| suggestion(name, names));
            node.problem(format!("unknown kind `{name}`")).help(help)
        })
    }

    fn team(&mut self, name: String, group: &Node) -> Result<TeamId, Problem> {
        let next = TeamId(self.teams.len() as u16);
        let id = *self.team_ids.entry(seen_name(&name)).or_insert(next);
        if id == next {
            self.teams.push(name);
        }
        if self.teams.len() > limits::TEAMS {
            let limit = thousands(limits::TEAMS);
            let problem =
                group.at("team").problem(format!("this team is past the limit of {limit} teams"));
            return Err(problem.help("a unit with no `team` is a side of its own"));
        }
        Ok(id)
    }

    fn check_hp(&self, group: &Group, node: &Node) -> Result<(), Problem> {
        let Some(hp) = group.hp else { return Ok(()) };
        let mut kinds = group.kinds.iter().map(|&id| self.kinds.get(id));
        kinds.find(|kind| kind.stats().hp < hp).map_or(Ok(()), |kind| {
            let (name, full) = (kind.name(), kind.stats().hp);
            let problem =
                node.at("hp").problem(format!("`hp` is {hp}, but a {name} has at most {full}"));
            Err(problem.help(format!(
                "`hp` here only wounds; for more, define a kind with base = \"{name}\" and hp = {hp}"
            )))
        })
    }

    fn check_parameters(&self, group: &Group, node: &Node) -> Result<(), Problem> {
        for &(key, _) in &group.parameters {
            if !group.kinds.iter().any(|&id| self.kinds.get(id).takes(key)) {
                let takers = self.kinds.kinds().iter().filter(|kind| kind.takes(key));
                let takers = listed(takers.map(|kind| kind.name()), 10);
                let problem = node.at(key).problem(format!("no kind in this group takes `{key}`"));
                return Err(problem.help(format!("remove it; `{key}` is for {takers}")));
            }
        }
        Ok(())
    }
}
