//! Units that share a colour in a replay: a team, or the units of one kind that have no team.

use std::collections::BTreeSet;

use serde::Serialize;
use sim_core::{KindId, TeamId, UnitView};

use crate::Scenario;
use crate::render::{Hue, hues_for};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Camp {
    name: String,
    colour: Hue,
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

pub(crate) struct Camps {
    pub(crate) list: Vec<Camp>,
    /// One for each camp, in order.
    banners: Vec<Banner>,
}

impl Camps {
    pub(crate) fn of(scenario: &Scenario, cast: &[UnitView]) -> Self {
        let teams = (0..scenario.teams.len() as u16).map(TeamId).map(Banner::Team);
        let banners: BTreeSet<_> = teams.chain(cast.iter().map(Banner::of)).collect();
        let name = |banner: &Banner| match *banner {
            Banner::Team(team) => scenario.team_name(team),
            Banner::Kind(kind) => scenario.cohort_name(None, kind),
        };
        let hues = hues_for(banners.iter().map(name));
        let camp = |(banner, colour)| Camp {
            name: name(banner),
            colour,
            is_team: matches!(banner, Banner::Team(_)),
        };
        let list = banners.iter().zip(hues).map(camp).collect();
        Self { list, banners: banners.into_iter().collect() }
    }

    /// Where the unit's camp is in the list.
    pub(crate) fn place_of(&self, unit: &UnitView) -> usize {
        self.banners.partition_point(|&banner| banner < Banner::of(unit))
    }
}
