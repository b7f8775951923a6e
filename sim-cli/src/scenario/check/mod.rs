//! What only a whole scenario can get wrong.

mod pairs;
mod room;

use std::collections::{BTreeMap, BTreeSet};

use sim_core::GroupId;
use sim_units::{Map, plain_name, seen_name};

use super::input::Problem;
use super::{Area, Group, Scenario, limits};
use crate::words::thousands;

impl Scenario {
    /// Refuses a scenario that is empty, too big as a whole, or cannot be set up. Otherwise it
    /// gives the groups their ids, and the scenario is ready to play.
    pub(crate) fn checked(mut self) -> Result<Self, Problem> {
        self.check_count()?;
        self.check_speeds()?;
        self.check_goals()?;
        room::check(&self)?;
        pairs::check(&self)?;
        self.number_groups();
        let named = self.groups.iter().filter_map(|it| Some((plain_name(it.name.as_ref()?), it)));
        let named: Vec<_> = named.collect();
        self.missions.iter_mut().try_for_each(|mission| mission.find_groups(&named))?;
        Ok(self)
    }

    fn check_count(&self) -> Result<(), Problem> {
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
        Ok(())
    }

    /// The file's own kinds were checked as they were read, but one from Rust may be too fast.
    fn check_speeds(&self) -> Result<(), Problem> {
        self.cohorts().into_iter().map(|cohort| self.kinds.get(cohort.kind)).try_for_each(|kind| {
            let refusal = |error| Problem::at(None, format!("kind `{}`: {error}", kind.name()));
            kind.stats().check(self.frames_per_second).map_err(refusal)
        })
    }

    /// The map remembers the distance to each goal from every tile.
    fn check_goals(&self) -> Result<(), Problem> {
        let most = Map::REMEMBERED_TILES / Area::whole(self.board).tile_count() as u64;
        let mut goals = BTreeSet::new();
        for group in self.groups.iter().filter(|group| self.map.is_some() && group.count > 0) {
            let layers = group.kinds.iter().map(|&id| self.kinds.get(id).stats().layer);
            goals.extend(layers.filter_map(|layer| Some((group.advance?, layer))));
            if goals.len() as u64 > most {
                let (most, board) = (thousands(most), self.board);
                let message = format!(
                    "this group's `advance` is past the limit of {most} different goals on a map of {board}"
                );
                return Err(group
                    .problem(message)
                    .help("send several groups to one tile; fliers and ground units count apart"));
            }
        }
        Ok(())
    }

    /// An id can break a tie between units, so it goes by names, never by the order of the file.
    fn number_groups(&mut self) {
        let teams: Vec<_> = self.teams.iter().map(|team| seen_name(team)).collect();
        let label = |group: &Group| {
            (group.team.map(|team| &teams[team.index()]), group.name.as_deref().map(plain_name))
        };
        let labels: BTreeSet<_> = self.groups.iter().map(label).collect();
        let ids: BTreeMap<_, _> = labels.into_iter().zip((0..).map(GroupId)).collect();
        self.groups.iter_mut().for_each(|group| group.id = ids[&label(group)]);
    }
}
