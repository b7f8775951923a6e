//! The schema and the reader agree on what a file may say, as a real validator reads the schema.

use rstest::rstest;
use serde_json::{Value, json};
use sim_cli::InputFormat::Json;

use crate::support::*;

/// Compiling also checks the schema against the JSON Schema standard.
fn validator(command: &str) -> impl Fn(&Value) -> bool {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:sim", sim(command).json()).unwrap();
    let schema = compiler.compile("urn:sim", &mut schemas).unwrap();
    move |file| schemas.validate(file, schema).is_ok()
}

/// A scenario in which any key can take any value that it may ever have. Every name is "x".
fn roomy() -> Value {
    json!({
        "frames_per_second": 60,
        "board": { "width": 8192, "height": 8192 },
        "terrain": { "x": { "symbol": "x" } },
        "kinds": {
            "x": { "base": "smart-mine", "hp": 1_000_000 },
            "new": { "hp": 1, "power": 1, "vision": 32 },
            "caster": { "base": "shaman" },
            "ruled": { "hp": 1, "power": 1, "vision": 32, "behaviour": [{ "do": "wait" }] },
        },
        "units": [{ "kind": "x" }, { "kind": "new", "team": "x", "name": "x" }],
        "objectives": [{ "team": "x", "survive": 1 }, { "team": "x", "reach": [0, 0, 0, 0] }, { "team": "x", "destroy": "x" }],
    })
}

/// Values of every type, and those on the edges of what `schema` allows.
fn samples(schema: &Value) -> Vec<Value> {
    let mut samples = vec![json!(true), json!("x"), json!(1), json!(1.5), json!([]), json!({})];
    samples.extend(schema["anyOf"].as_array().into_iter().flatten().flat_map(self::samples));
    samples.extend(schema["enum"].as_array().into_iter().flatten().cloned());
    for (bound, past) in [("minimum", -1), ("maximum", 1)] {
        samples.extend(schema.get(bound).cloned());
        samples.extend(schema[bound].as_i64().and_then(|it| it.checked_add(past)).map(Value::from));
    }
    if let Some(items) = schema.get("items") {
        let length = schema["minItems"].as_u64().unwrap_or(1) as usize;
        samples.extend(self::samples(items).into_iter().map(|item| json!(vec![item; length])));
    }
    samples
}

/// What no schema can know: other files, what a name refers to, and how two values go together.
fn is_beyond_a_schema(error: &str) -> bool {
    [
        "cannot read",
        "unknown kind",
        "units are more than",
        "no group",
        "off the",
        "the map",
        "frames_per_second",
        "beyond its vision",
        "cannot use",
        "can never",
        "both have the symbol",
    ]
    .iter()
    .any(|cause| {
        error.lines().next().unwrap().contains(cause) && !error.contains("but must be from")
    })
}

#[rstest]
#[case("", "")]
#[case("/board", "/properties/board")]
#[case("/terrain/x", "/properties/terrain/additionalProperties")]
#[case("/units/0", "/properties/units/anyOf/0")]
#[case("/kinds/new", "/properties/kinds/additionalProperties")]
#[case("/kinds/caster", "/properties/kinds/additionalProperties")]
#[case("/kinds/ruled/behaviour/0", "/$defs/rule/anyOf/1")]
#[case("/objectives/0", "/properties/objectives/anyOf/0")]
#[case("/objectives/1", "/properties/objectives/anyOf/0")]
#[case("/objectives/2", "/properties/objectives/anyOf/0")]
fn they_agree_on_every_key(#[case] table: &str, #[case] in_schema: &str) {
    let (schema, is_valid) = (sim("schema").json(), validator("schema"));
    for (key, property) in schema.pointer(in_schema).unwrap()["properties"].as_object().unwrap() {
        assert!(property["description"].is_string(), "{key}");
        for value in samples(property) {
            let mut file = roomy();
            file.pointer_mut(table).unwrap()[key] = value.clone();
            match read(&file.to_string(), Json).map_err(|error| error.to_string()) {
                Ok(_) => assert!(is_valid(&file), "only the reader takes {key} = {value}"),
                Err(error) => assert!(
                    !is_valid(&file) || is_beyond_a_schema(&error),
                    "only the schema takes {key} = {value}: {error}"
                ),
            }
        }
    }
}

#[rstest]
#[case::nothing(json!({}))]
#[case::no_groups(json!({ "units": [] }))]
#[case::no_one(json!({ "units": [{ "kind": "tank", "count": 0 }] }))]
#[case::no_kind(json!({ "units": [{ "count": 1 }] }))]
#[case::at_with_area(json!({ "units": [{ "kind": "tank", "at": [0, 0], "area": [0, 0, 1, 1] }] }))]
#[case::blank_team(json!({ "units": [{ "kind": "tank", "team": " " }] }))]
#[case::unknown_key(json!({ "units": [{ "kind": "tank", "taem": null }] }))]
fn both_refuse_a_file(#[case] file: Value) {
    assert!(read(&file.to_string(), Json).is_err() && !validator("schema")(&file));
}

#[rstest]
#[case::no_power("/kinds/new", json!({ "hp": 1, "vision": 1 }))]
#[case::two_reaches("/kinds/new", json!({ "base": "tank", "range": 1, "attack_area": "@" }))]
#[case::two_minds("/kinds/new", json!({ "base": "ruled", "movement": "hold", "behaviour": ["wait"] }))]
#[case::no_unit_drawn("/kinds/new", json!({ "base": "tank", "attack_area": "ooo" }))]
#[case::empty_filter("/kinds/new", json!({ "base": "tank", "attack": [{}] }))]
#[case::chase_in_reach("/kinds/new", json!({ "base": "marine", "chase": ["in-attack-area"] }))]
#[case::long_symbol("/kinds/new", json!({ "base": "tank", "symbol": "ab" }))]
#[case::nested_rule("/kinds/ruled/behaviour", json!([{ "do": [{ "do": ["fly"] }] }]))]
#[case::two_maps("/board", json!({ "map": ".", "map_file": "a.map" }))]
#[case::no_symbol("/terrain/x", json!({ "cover": 1 }))]
#[case::no_goal("/objectives/0", json!({ "team": "x" }))]
#[case::no_team("/objectives/0", json!({ "survive": 1 }))]
fn both_refuse_a_table(#[case] table: &str, #[case] value: Value) {
    let mut file = roomy();
    *file.pointer_mut(table).unwrap() = value;
    assert!(read(&file.to_string(), Json).is_err() && !validator("schema")(&file));
}

#[test]
fn both_take_every_built_in_scenario_and_case() {
    let is_valid = validator("schema");
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let built_in = built_in_names().into_iter().map(|name| parse(&as_json(&name)));
    let cases =
        include_str!("../cases/tactics.jsonl").lines().map(|row| parse(row)["scenario"].take());
    for file in built_in.chain(cases).chain([roomy()]) {
        assert!(read(&file.to_string(), Json).is_ok() && is_valid(&file), "{file}");
    }
}

#[test]
fn a_roster_needs_no_units() {
    let is_valid = validator("schema --roster");
    assert!(is_valid(&json!({ "kinds": { "heavy": { "base": "tank" } } })));
    assert!(!is_valid(&json!({ "kinds": { "heavy": { "hp": 1 } } })));
}
