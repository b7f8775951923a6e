//! Units that share a colour in a replay: a team, or the units of one kind that have no team.

use std::collections::BTreeSet;

use serde::Serialize;
use sim_core::{KindId, TeamId, UnitView};

use crate::Scenario;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Camp {
    pub(crate) name: String,
    is_team: bool,
}

/// Teams come first, so that they get the colours they have in a terminal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Banner {
    Team(TeamId),
    Kind(KindId),
}

impl Banner {
    fn of(unit: &UnitView) -> Self {
        unit.team.map_or(Self::Kind(unit.kind), Self::Team)
    }
}

pub(super) struct Camps {
    pub(super) list: Vec<Camp>,
    /// One for each camp, in order.
    banners: Vec<Banner>,
}

impl Camps {
    pub(super) fn of(scenario: &Scenario, cast: &[UnitView]) -> Self {
        let teams = (0..scenario.teams.len() as u16).map(TeamId).map(Banner::Team);
        let banners: BTreeSet<_> = teams.chain(cast.iter().map(Banner::of)).collect();
        let name = |banner: &Banner| match *banner {
            Banner::Team(team) => scenario.team_name(team),
            Banner::Kind(kind) => scenario.cohort_name(None, kind),
        };
        let camp = |banner| Camp { name: name(banner), is_team: matches!(banner, Banner::Team(_)) };
        let list = banners.iter().map(camp).collect();
        Self { list, banners: banners.into_iter().collect() }
    }

    /// Where the unit's camp is in the list.
    pub(super) fn place_of(&self, unit: &UnitView) -> usize {
        self.place_of_banner(Banner::of(unit))
    }

    pub(super) fn place_of_team(&self, team: TeamId) -> usize {
        self.place_of_banner(Banner::Team(team))
    }

    fn place_of_banner(&self, banner: Banner) -> usize {
        self.banners.partition_point(|&other| other < banner)
    }
}
