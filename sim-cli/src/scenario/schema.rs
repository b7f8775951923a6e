//! The keys of a scenario. The reader accepts exactly these, and `sim schema` prints them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sim_core::Board;
use sim_units::{Movement, Parameter, Rank, Registry};

use super::input::Entry;
use super::limits::{FILTERS, POINTS, RANGE, UNITS};
use super::read_kinds::LAYERS;

/// A key's name, what it means, and the JSON Schema of its value.
pub(crate) struct Key(&'static str, &'static str, fn() -> Value);

pub(super) const SCENARIO: &[Key] = &[
    Key("name", "The title of reports. The file's name by default.", text),
    Key("seed", "Decides everything random. 0 by default.", || number(0, u64::MAX)),
    Key("board", "The board, 16 x 8 by default.", || table(BOARD)),
    Key(
        "units",
        "The groups of units. Ids follow their order.",
        || json!({ "type": "array", "items": { "$ref": "#/$defs/group" } }),
    ),
    Key(
        "kinds",
        "New kinds, by name.",
        || json!({ "type": "object", "additionalProperties": table(KIND) }),
    ),
    Key("$schema", "Where an editor finds this schema.", text),
];

pub(super) const BOARD: &[Key] = &[
    Key("width", "The number of columns.", || number(1, Board::MAX_SIDE)),
    Key("height", "The number of rows.", || number(1, Board::MAX_SIDE)),
];

pub(crate) const GROUP: &[Key] = &[
    Key("kind", "The kind, or a list from which each unit draws one.", || one_or_more(text())),
    Key("name", "A name for --vary and reports.", name),
    Key("count", "How many units. 1 by default.", || number(0, UNITS)),
    Key("at", "The tile, [x, y].", || coordinates(2)),
    Key("area", "[left, top, right, bottom], inclusive. The whole board by default.", || {
        coordinates(4)
    }),
    Key("team", "Units on one team never harm one another.", name),
    Key("hp", "Starting HP, for units that start wounded.", || number(1, POINTS)),
    Key("advance", "The tile to walk to when no one is in sight, [x, y].", || coordinates(2)),
];

pub(crate) const KIND: &[Key] = &[
    Key("base", "The kind to start from. Its behaviour is kept.", text),
    Key(
        "symbol",
        "Its character on a board.",
        || json!({ "type": "string", "minLength": 1, "maxLength": 1 }),
    ),
    Key("hp", "Its HP when unhurt.", || number(1, POINTS)),
    Key("power", "Its damage on the attacked tile.", || number(0, POINTS)),
    Key("vision", "How far it sees.", || number(0, RANGE)),
    Key("splash", "How far its attack spreads.", || number(0, RANGE)),
    Key("layer", "Where it is.", || one_of(&LAYERS)),
    Key("targets", "The layers it can attack.", layers),
    Key("sees", "The layers it sees. Its targets by default.", layers),
    Key("movement", "What it does when it has no one to attack.", || one_of(&Movement::NAMED)),
    Key("attack", "The filters that pick whom to attack.", chain),
    Key("chase", "The filters that pick whom to chase.", chain),
    Key(
        "attack_area",
        "A drawing: o is in reach, . is not, * is the unit, @ the unit with its own tile in reach.",
        text,
    ),
];

pub(crate) fn names(keys: &[Key]) -> Vec<&'static str> {
    keys.iter().map(|key| key.0).collect()
}

/// Where a key belongs, for one that is found in another table.
pub(super) fn proper_place(entry: &Entry) -> Option<String> {
    let places = [
        (GROUP, "in a group, under [[units]]"),
        (SCENARIO, "at the top of the file, above every [table]"),
        (BOARD, "under [board]"),
        (KIND, "under [kinds.NAME], which can take a built-in kind as its `base`"),
    ];
    places.into_iter().find_map(|(keys, place)| {
        let Key(name, ..) = keys.iter().find(|key| entry.is(key.0))?;
        Some(format!("`{name}` belongs {place}"))
    })
}

/// The parameters that any of the `kinds` takes, by name.
pub(crate) fn parameters(kinds: &Registry) -> BTreeMap<&'static str, Parameter> {
    kinds.kinds().iter().flat_map(|kind| kind.parameters()).map(|it| (it.name, *it)).collect()
}

/// The JSON Schema of a scenario that may use `kinds`.
pub(crate) fn json_schema(kinds: &Registry) -> Value {
    let mut group = table(GROUP);
    group["required"] = json!(["kind"]);
    for (name, parameter) in parameters(kinds) {
        group["properties"][name] = described(one_or_more(number(1, u32::MAX)), parameter.about);
    }
    let mut schema = table(SCENARIO);
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("A scenario for sim");
    schema["$defs"] = json!({ "group": group });
    schema
}

fn table(keys: &[Key]) -> Value {
    let property =
        |Key(name, about, schema): &Key| ((*name).to_owned(), described(schema(), about));
    let properties: serde_json::Map<_, _> = keys.iter().map(property).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn described(mut schema: Value, about: &str) -> Value {
    schema["description"] = json!(about);
    schema
}

fn text() -> Value {
    json!({ "type": "string" })
}

fn name() -> Value {
    json!({ "type": ["string", "integer"] })
}

fn number(least: u8, most: impl serde::Serialize) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

fn coordinates(count: u8) -> Value {
    json!({ "type": "array", "items": number(0, Board::MAX_SIDE - 1), "minItems": count, "maxItems": count })
}

fn one_of<T>(choices: &[(&str, T)]) -> Value {
    json!({ "enum": choices.iter().map(|(name, _)| name).collect::<Vec<_>>() })
}

fn one_or_more(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item, "minItems": 1 }] })
}

fn layers() -> Value {
    json!({ "anyOf": [one_of(&LAYERS), { "type": "array", "items": one_of(&LAYERS) }] })
}

fn chain() -> Value {
    let weights = || json!({ "type": "object", "additionalProperties": { "type": "integer" } });
    let prefer = table(&[Key("prefer", "A weight for each kind. The heaviest stay.", weights)]);
    json!({ "type": "array", "items": { "anyOf": [one_of(&Rank::NAMED), prefer] }, "maxItems": FILTERS })
}
