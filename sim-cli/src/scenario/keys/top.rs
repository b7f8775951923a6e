//! The keys at the top of a file, and those of `[board]`.

use serde_json::json;
use sim_core::Board;
use sim_units::KindSpec;

use super::form::{Form, text, whole};
use super::group::GroupSpec;
use super::section::{Field, Section};
use crate::scenario::limits;

/// A file as it was written.
#[derive(Debug, Default)]
pub(crate) struct ScenarioSpec {
    pub(crate) name: Option<String>,
    pub(crate) seed: u64,
    pub(crate) board: BoardSpec,
    pub(crate) kinds: Vec<KindSpec>,
    pub(crate) groups: Vec<GroupSpec>,
}

#[derive(Debug, Default)]
pub(crate) struct BoardSpec {
    pub(crate) width: Option<i32>,
    pub(crate) height: Option<i32>,
}

/// The forms of the tables within a file.
pub(super) struct Parts {
    pub(super) board: Form<BoardSpec>,
    pub(super) kind: Form<KindSpec>,
    pub(super) group: Form<GroupSpec>,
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
            text().where_also("pattern", json!(r"\S")).list(limits::INCLUDES, "files"), |_, _| {})
            .also_called(&["import", "imports", "roster", "use"]),
        Key::new("board", "The board, 16 x 8 by default.",
            parts.board, |file, it| file.board = it)
            .also_called(&["grid", "field", "arena"]),
        Key::new("kinds", "Kinds of its own, by name.", kinds, |file, kinds| {
                file.kinds = kinds.into_iter().map(|(name, spec)| KindSpec { name, ..spec }).collect();
            })
            .also_called(&["types", "unit_types", "classes"]),
        Key::new("units", "The groups of units. Ids follow their order.",
            parts.group.list(limits::UNITS as usize, "groups"), |file, it| file.groups = it)
            .also_called(&["groups", "armies", "army", "waves"]),
        Key::new("$schema", "Where an editor finds this schema.", text(), |_, _| {}),
    ])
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
    ])
}
