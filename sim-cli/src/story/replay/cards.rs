//! What a replay shows of its scenario: the kinds, the terrain and the objectives.

use serde::Serialize;
use sim_core::{IntVector2D, Layer, SimulationManager};
use sim_units::{Goal, Kind, Map};

use super::camps::Camps;
use super::history::History;
use super::runs::{self, Run, runs_of};
use crate::Scenario;
use crate::story::outlook;
use crate::story::prospects::Aim;
use crate::story::scenery::{self, Scenery};
use crate::words::printable;

#[derive(Serialize)]
pub(super) struct KindCard {
    name: String,
    symbol: String,
    hp: u32,
    flies: bool,
    hidden: bool,
    vision: u8,
    /// Where it can attack or cast, as offsets from the unit.
    reach: Vec<Run>,
    spell: Option<&'static str>,
    /// The most frames that it sits out after an attack.
    reload: u64,
    behaviour: Vec<String>,
}

impl KindCard {
    pub(super) fn of(scenario: &Scenario, kind: &Kind) -> Self {
        let stats = kind.stats();
        Self {
            name: printable(kind.name()),
            symbol: printable(&stats.symbol.to_string()),
            hp: stats.hp,
            flies: stats.layer == Layer::Air,
            hidden: stats.hidden,
            vision: stats.vision,
            reach: runs_of(outlook::reach(kind)),
            spell: kind.spell().map(|spell| spell.name()),
            reload: outlook::longest_reload(scenario, kind),
            behaviour: outlook::behaviour(kind),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TerrainCard {
    caption: String,
    symbol: String,
    scenery: Scenery,
    blocks_sight: bool,
    pub(super) runs: Vec<Run>,
}

impl TerrainCard {
    /// A card for each terrain on the map, but for bare ground.
    pub(super) fn all_on(map: &Map, width: i32) -> Vec<Self> {
        let mut runs = vec![Vec::new(); map.kinds().len()];
        for (at, &kind) in (0..).zip(map.tiles().iter()) {
            runs::extend(&mut runs[usize::from(kind)], IntVector2D::new(at % width, at / width));
        }
        (map.kinds().iter().zip(runs))
            .filter(|(terrain, runs)| !runs.is_empty() && !scenery::is_bare(terrain))
            .map(|(terrain, runs)| Self {
                caption: scenery::caption(terrain),
                symbol: printable(&terrain.symbol.to_string()),
                scenery: Scenery::of(terrain),
                blocks_sight: terrain.ground.blocks_sight,
                runs,
            })
            .collect()
    }
}

#[derive(Serialize)]
pub(super) struct ObjectiveCard<'a> {
    #[serde(skip)]
    aim: Aim<'a>,
    camp: usize,
    words: String,
    /// The corners of a place to reach.
    area: Option<[[i32; 2]; 2]>,
    /// The units to destroy.
    targets: Vec<u32>,
    /// The share of it that is done, and what is left in words.
    progress: History<(f32, String)>,
}

impl<'a> ObjectiveCard<'a> {
    pub(super) fn of(scenario: &Scenario, aim: Aim<'a>, camps: &Camps) -> Self {
        let (mut area, mut targets) = (None, Vec::new());
        match &aim.objective.goal {
            Goal::Survive { .. } => {}
            Goal::Reach { area: corners, .. } => area = Some(corners.map(Into::into)),
            Goal::Destroy { groups } => {
                let units = (0..).zip(scenario.group_of_each_unit());
                targets.extend(units.filter(|(_, it)| groups.contains(&it.id)).map(|(id, _)| id));
            }
        }
        let camp = camps.place_of_team(aim.objective.team);
        Self { words: aim.words.clone(), aim, camp, area, targets, progress: History::default() }
    }

    pub(super) fn note(&mut self, battle: &SimulationManager) {
        let (done, left) = self.aim.progress(battle);
        self.progress.note(battle.frame(), (done as f32 / self.aim.whole as f32, left));
    }
}
