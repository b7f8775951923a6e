//! The schema agrees with the reader.

use rstest::rstest;
use serde_json::{Value, json};
use sim_cli::InputFormat::Json;

use crate::support::*;

/// The values on the edges of what `schema` allows, each with whether it is allowed.
fn edges(schema: &Value) -> Vec<(Value, bool)> {
    if let Some(options) = schema["anyOf"].as_array() {
        return options.iter().flat_map(edges).collect();
    }
    if let Some(names) = schema["enum"].as_array() {
        let allowed = names.iter().map(|name| (name.clone(), true));
        return allowed.chain([(json!("nonsense"), false)]).collect();
    }
    if let (Some(least), Some(most)) = (schema["minimum"].as_i64(), schema["maximum"].as_u64()) {
        let past = most.checked_add(1).map(|past| (json!(past), false));
        let edges = [(json!(least - 1), false), (json!(least), true), (json!(most), true)];
        return edges.into_iter().chain(past).collect();
    }
    if schema["type"] == "array" {
        let length = schema["minItems"].as_u64().unwrap_or(1) as usize;
        let list = |(item, allowed)| (json!(vec![item; length]), allowed);
        return edges(&schema["items"]).into_iter().map(list).collect();
    }
    Vec::new()
}

/// A scenario in which every key of the table at `table` can take any value that it may have.
fn scenario_with(table: &str, key: &str, value: &Value) -> String {
    let mut scenario = json!({
        "board": { "width": 8192, "height": 8192 },
        "kinds": {
            "trap": { "base": "smart-mine", "hp": 1_000_000 },
            "new": { "hp": 1, "power": 1, "vision": 1, "attack_area": "@" },
        },
        "units": [{ "kind": "trap" }, { "kind": "new", "count": u8::from(value == 0) }],
    });
    scenario.pointer_mut(table).unwrap()[key] = value.clone();
    scenario.to_string()
}

#[rstest]
#[case("", "")]
#[case("/board", "/properties/board")]
#[case("/units/0", "/properties/units/anyOf/0")]
#[case("/kinds/new", "/properties/kinds/additionalProperties")]
fn the_schema_has_the_readers_keys_and_limits(#[case] table: &str, #[case] in_schema: &str) {
    let schema = sim("schema").json();
    let properties = schema.pointer(in_schema).unwrap()["properties"].as_object().unwrap();

    let error = read(&scenario_with(table, "nonsense", &json!(1)), Json).unwrap_err().to_string();
    let choices = error.rsplit_once("he choices are ").unwrap().1.replace(" and ", ", ");
    assert_eq!(choices.split(", ").collect::<Vec<_>>(), properties.keys().collect::<Vec<_>>());

    for (key, property) in properties {
        assert!(property["description"].is_string(), "{key}");
        for (value, allowed) in edges(property) {
            // Only an attack has an area.
            let allowed =
                allowed && (key != "chase" || !value.to_string().contains("in-attack-area"));
            let result = read(&scenario_with(table, key, &value), Json).map(|_| ());
            assert_eq!(result.is_ok(), allowed, "{key} = {value}: {result:?}");
        }
    }
}
