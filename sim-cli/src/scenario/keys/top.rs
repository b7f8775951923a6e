//! The keys at the top of a file.

use sim_units::KindSpec;

use super::form::Form;
use super::group::GroupSpec;
use super::scalars::{path, text, whole};
use super::section::{Field, Section};
use super::world::{BoardSpec, ObjectiveSpec, TerrainSpec};
use crate::scenario::limits;

/// A file as it was written.
#[derive(Debug, Default)]
pub(crate) struct ScenarioSpec {
    pub(crate) name: Option<String>,
    pub(crate) seed: u64,
    pub(crate) frames_per_second: Option<u8>,
    pub(crate) board: BoardSpec,
    pub(crate) terrains: Vec<(String, TerrainSpec)>,
    pub(crate) kinds: Vec<KindSpec>,
    pub(crate) groups: Vec<GroupSpec>,
    pub(crate) objectives: Vec<ObjectiveSpec>,
}

/// The forms of the tables within a file.
pub(super) struct Parts {
    pub(super) board: Form<BoardSpec>,
    pub(super) kind: Form<KindSpec>,
    pub(super) group: Form<GroupSpec>,
    pub(super) terrain: Form<TerrainSpec>,
    pub(super) objective: Form<ObjectiveSpec>,
}

#[rustfmt::skip]
pub(super) fn section(parts: Parts) -> (Section, Form<ScenarioSpec>) {
    type Key = Field<ScenarioSpec>;
    let kinds = parts.kind.by_name(limits::DEFINED_KINDS, "kinds", "[kinds.sniper]");
    Section::new("a scenario", "at the top of the file, above every [table]", vec![
        Key::new("name", "The title of reports. The file's name by default.",
            text(), |file, it| file.name = Some(it))
            .also_called(&["title"]),
        Key::new("seed", "Decides everything random. 0 by default.",
            whole(0..=u64::MAX), |file, it| file.seed = it),
        // By now the included files have been laid under this one.
        Key::new("include", "Files, or built-in scenarios, whose kinds, terrain and time it takes.",
            path().list(limits::INCLUDES, "files"), |_, _| {})
            .also_called(&["import", "imports", "roster", "use"]),
        Key::new("frames_per_second", "How many frames make a second. 1 by default.",
            whole(1..=limits::FRAMES_PER_SECOND), |file, it| file.frames_per_second = Some(it))
            .also_called(&["fps", "frame_rate", "tick_rate", "ticks_per_second"]),
        Key::new("board", "The board, 16 x 8 by default.",
            parts.board, |file, it| file.board = it)
            .also_called(&["grid", "field", "arena"]),
        Key::new("terrain", "New terrains, and changes to ground, wall, water and forest, by name.",
            parts.terrain.by_name(limits::TERRAINS, "terrains", "[terrain.hedge]"),
            |file, it| file.terrains = it)
            .also_called(&["tiles", "legend"]),
        Key::new("kinds", "Kinds of its own, by name.", kinds, |file, kinds| {
                file.kinds = kinds.into_iter().map(|(name, spec)| KindSpec { name, ..spec }).collect();
            })
            .also_called(&["types", "unit_types", "classes"]),
        Key::new("units", "The groups of units. Ids go by arrival, and then by their order.",
            parts.group.list(limits::UNITS as usize, "groups"), |file, it| file.groups = it)
            .also_called(&["groups", "armies", "army", "waves"]),
        Key::new("objectives", "Ways to win other than being the last side left.",
            parts.objective.list(limits::OBJECTIVES, "objectives"), |file, it| file.objectives = it)
            .also_called(&["goals", "victory", "win", "missions"]),
        Key::new("$schema", "Where an editor finds this schema.", text(), |_, _| {}),
    ])
}
