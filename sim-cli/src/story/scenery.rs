//! How a terrain looks, and its rules in a few words.

use serde::Serialize;
use sim_core::{Ground, Layer};
use sim_units::{TerrainKind, plain_name};

use crate::words::printable;

/// The built-in terrains have a look of their own. Any other looks like what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scenery {
    Ground,
    Wall,
    Water,
    Forest,
    /// It stops both feet and sight.
    Solid,
    /// It stops feet.
    Barrier,
    /// It stops sight.
    Screen,
    /// It stops neither.
    Rough,
}

impl Scenery {
    pub(crate) fn of(terrain: &TerrainKind) -> Self {
        let TerrainKind { name, ground, .. } = terrain;
        match (plain_name(name).as_str(), ground.admits(Layer::Ground), ground.blocks_sight) {
            ("ground", true, false) => Self::Ground,
            ("wall", false, _) => Self::Wall,
            ("water", ..) => Self::Water,
            ("forest", true, _) => Self::Forest,
            (_, false, true) => Self::Solid,
            (_, false, false) => Self::Barrier,
            (_, true, true) => Self::Screen,
            (_, true, false) => Self::Rough,
        }
    }
}

/// Whether a terrain is only the bare board, and so needs neither drawing nor explaining.
pub(crate) fn is_bare(terrain: &TerrainKind) -> bool {
    Scenery::of(terrain) == Scenery::Ground && terrain.ground == Ground::OPEN
}

/// "forest (cost 2; cover 25%)", safe for a terminal.
pub(crate) fn caption(TerrainKind { name, ground, .. }: &TerrainKind) -> String {
    let stops = [
        (!ground.admits(Layer::Ground), "ground"),
        (!ground.admits(Layer::Air), "air"),
        (ground.blocks_sight, "sight"),
    ];
    let stops: Vec<_> = stops.iter().filter(|(does, _)| *does).map(|(_, what)| *what).collect();
    let rules = [
        (!stops.is_empty()).then(|| format!("blocks {}", stops.join(", "))),
        (ground.move_cost != 1).then(|| format!("cost {}", ground.move_cost)),
        (ground.cover > 0).then(|| format!("cover {}%", ground.cover)),
    ];
    match rules.into_iter().flatten().collect::<Vec<_>>().join("; ") {
        rules if rules.is_empty() => printable(name),
        rules => format!("{} ({rules})", printable(name)),
    }
}
