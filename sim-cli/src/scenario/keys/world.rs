//! The keys of `[board]`, `[terrain.NAME]` and `[[objectives]]`.

use serde_json::json;
use sim_core::{Board, Layer, Thousandths};

use super::form::Form;
use super::scalars::{area, choice, flag, name, path, seconds, symbol, text, whole};
use super::section::{Field, Section};
use crate::scenario::limits;

#[derive(Debug, Default)]
pub(crate) struct BoardSpec {
    pub(crate) width: Option<i32>,
    pub(crate) height: Option<i32>,
    pub(crate) stacking: Option<bool>,
}

#[rustfmt::skip]
pub(super) fn board() -> (Section, Form<BoardSpec>) {
    type Key = Field<BoardSpec>;
    Section::new("a board", "under [board]", vec![
        Key::new("width", "The number of columns.",
            whole(1..=Board::MAX_SIDE), |board, it| board.width = Some(it))
            .also_called(&["columns", "cols", "w"]),
        Key::new("height", "The number of rows.",
            whole(1..=Board::MAX_SIDE), |board, it| board.height = Some(it))
            .also_called(&["rows", "h"]),
        Key::new("stacking", "With false, a tile holds one ground unit and one flier.",
            flag(), |board, it| board.stacking = Some(it))
            .also_called(&["blocking", "collision", "collisions"]),
        // A map is read where it lies, so that an error can point at one tile of it.
        Key::new("map", "A drawing of the terrain: . ground, # wall, ~ water, f forest.",
            text().where_also("pattern", json!(r"\S")).fixed(), |_, _| {})
            .also_called(&["tiles", "layout", "drawing", "grid"])
            .instead_of(&["map_file"]),
        Key::new("map_file", "The path from this file to such a drawing, or to a Moving AI .map.",
            path(), |_, _| {})
            .also_called(&["file", "path", "map_path"])
            .instead_of(&["map"]),
    ])
}

#[derive(Debug, Default)]
pub(crate) struct TerrainSpec {
    pub(crate) symbol: Option<char>,
    pub(crate) move_cost: Option<u8>,
    pub(crate) cover: Option<u8>,
    pub(crate) blocks: Option<Vec<Blocked>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Layer(Layer),
    Sight,
}

#[rustfmt::skip]
pub(super) fn terrain() -> (Section, Form<TerrainSpec>) {
    type Key = Field<TerrainSpec>;
    let blocked = choice("thing to block", &[
        ("ground", Blocked::Layer(Layer::Ground)),
        ("air", Blocked::Layer(Layer::Air)),
        ("sight", Blocked::Sight),
    ]);
    Section::new("a terrain", "under [terrain.NAME]", vec![
        Key::new("symbol", "Its character in a map. A new terrain needs one.",
            symbol().fixed(), |terrain, it| terrain.symbol = Some(it))
            .also_called(&["glyph", "char", "letter"]),
        Key::new("move_cost", "How many times as long as on open ground a step onto it takes.",
            whole(1..=u8::MAX), |terrain, it| terrain.move_cost = Some(it))
            .also_called(&["cost", "movement_cost", "speed", "slow"]),
        Key::new("cover", "The per cent that is taken off a hit on a ground unit here.",
            whole(0..=100), |terrain, it| terrain.cover = Some(it))
            .also_called(&["defence", "defense", "armour", "armor"]),
        Key::new("blocks", "What cannot pass: any of ground, air and sight.",
            blocked.list(limits::FILTERS, "values"), |terrain, it| terrain.blocks = Some(it))
            .also_called(&["solid", "passable", "impassable", "walkable", "opaque"]),
    ])
}

#[derive(Debug, Default)]
pub(crate) struct ObjectiveSpec {
    pub(crate) team: String,
    pub(crate) survive: Option<Thousandths>,
    pub(crate) reach: Option<[i128; 4]>,
    pub(crate) group: Option<String>,
    pub(crate) destroy: Option<String>,
}

#[rustfmt::skip]
pub(super) fn objective() -> (Section, Form<ObjectiveSpec>) {
    type Key = Field<ObjectiveSpec>;
    let (section, form) = Section::new("an objective", "under [[objectives]]", vec![
        Key::new("team", "The team that wins by it.",
            name(), |objective, it| objective.team = it)
            .also_called(&["side", "for"]),
        Key::new("survive", "It is met if the team is unbeaten after this many seconds.",
            seconds(Thousandths(1)), |objective, it| objective.survive = Some(it))
            .also_called(&["hold", "time", "seconds", "defend"])
            .instead_of(&["reach", "group", "destroy"]),
        Key::new("reach", "It is met when a unit of the team is in [left, top, right, bottom].",
            area(), |objective, it| objective.reach = Some(it))
            .also_called(&["area", "capture", "escape"])
            .instead_of(&["survive", "destroy"]),
        Key::new("group", "With `reach`, the name of the group that must get there.",
            name(), |objective, it| objective.group = Some(it))
            .also_called(&["escort", "who", "unit"])
            .instead_of(&["survive", "destroy"]),
        Key::new("destroy", "It is met when every unit of the groups with this name is dead.",
            name(), |objective, it| objective.destroy = Some(it))
            .also_called(&["kill", "defeat", "eliminate", "target"])
            .instead_of(&["survive", "reach", "group"]),
    ]);
    let has_a_goal = ["survive", "reach", "destroy"].map(|goal| json!({ "required": [goal] }));
    let form = form.needing("team", "this objective", "team = \"blue\"");
    (section, form.where_also("anyOf", json!(has_a_goal)))
}
