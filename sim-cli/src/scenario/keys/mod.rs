//! The one table of keys. A key's row gives its name, its meaning, the form of its value and
//! where that goes, and from those come the reader, the schema, `--vary`, `sim kinds` and the
//! hints in errors.

mod behaviour;
mod cells;
mod form;
mod group;
mod kind;
mod scalars;
mod section;
mod top;
mod world;

use std::fmt;

use serde_json::{Value as Json, json};
use sim_units::{Registry, TerrainKind};

use super::input::{Node, Problem};
use form::Form;
pub(crate) use form::Scale;
pub(super) use group::GroupSpec;
pub(crate) use section::{Column, Section, Sheet};
pub(super) use top::ScenarioSpec;
pub(super) use world::{Blocked, BoardSpec, ObjectiveSpec, TerrainSpec};

/// Every key of a scenario, by the table that it stands in.
pub(crate) struct Keys {
    pub(super) top: Section,
    pub(super) board: Section,
    pub(crate) kind: Section,
    pub(super) group: Section,
    pub(super) rule: Section,
    pub(super) terrain: Section,
    pub(super) objective: Section,
    file: Form<ScenarioSpec>,
}

impl Keys {
    /// The keys of a file that can use these `kinds`, which may take parameters.
    pub(crate) fn new(kinds: &Registry, most_hp: u32) -> Self {
        let (board, terrain, objective) = (world::board(), world::terrain(), world::objective());
        let (kind, group) = (kind::section(most_hp), group::section(kinds, most_hp));
        let (top, file) = top::section(top::Parts {
            board: board.1,
            kind: kind.1,
            group: group.1,
            terrain: terrain.1,
            objective: objective.1,
        });
        Self {
            top,
            board: board.0,
            kind: kind.0,
            group: group.0,
            rule: behaviour::section().0,
            terrain: terrain.0,
            objective: objective.0,
            file,
        }
    }

    /// Checks each value on its own, and gives it its type.
    pub(super) fn read(&self, tree: &Node) -> Result<ScenarioSpec, Problem> {
        (self.file.read)(tree, "scenario")
            .map_err(|problem| problem.or_misplaced(|key| self.place_of(key)))
    }

    /// Where a key belongs that was found in another table.
    fn place_of(&self, word: &str) -> Option<String> {
        let Self { group, top, board, kind, rule, terrain, objective, .. } = self;
        let sections = [group, top, board, kind, rule, terrain, objective];
        let exact = sections.iter().find_map(|section| Some((section.key(word)?, section)));
        let (key, section) =
            exact.or_else(|| sections.iter().find_map(|it| Some((it.meant_by(word)?, it))))?;
        Some(format!("`{}` belongs {}", key.name, section.place))
    }

    /// The JSON Schema of a file of kinds and terrain for others to include.
    pub(crate) fn roster_schema(&self) -> Json {
        let mut schema = self.file.schema.clone();
        schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
        schema["title"] = json!("A roster for sim");
        schema["$defs"] = behaviour::definitions();
        // A terrain needs a symbol unless it is built in, or may be an included one.
        let mut terrains = json!({ "additionalProperties": { "required": ["symbol"] } });
        TerrainKind::built_in()
            .iter()
            .for_each(|it| terrains["properties"][&it.name] = json!(true));
        schema["anyOf"] =
            json!([{ "required": ["include"] }, { "properties": { "terrain": terrains } }]);
        schema
    }

    /// The JSON Schema of a scenario, which is a roster with someone in it.
    pub(crate) fn schema(&self) -> Json {
        let mut schema = self.roster_schema();
        let someone = json!({ "properties": { "count": { "minimum": 1 } } });
        schema["title"] = json!("A scenario for sim");
        schema["required"] = json!(["units"]);
        schema["properties"]["units"]["allOf"] = json!([{ "contains": someone }, someone]);
        schema
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Keys").finish_non_exhaustive()
    }
}
