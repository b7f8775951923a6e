//! The data in the HTML pages. What a browser makes of it is tested in `tests/browser`.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{assert_says, built_in_names, sim, sim_on_toml};

fn script_named<'a>(page: &'a str, id: &str) -> &'a str {
    let rest = page.split_once(&format!(r#"<script id="{id}""#)).unwrap().1;
    rest.split_once('>').unwrap().1.split_once("</script>").unwrap().0
}

fn data_of(page: &str) -> Value {
    serde_json::from_str(script_named(page, "data")).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// `[id, [x, y], hp]` for each unit that the recording has alive after `frame`.
fn living(recording: &Value, frame: usize) -> Vec<Value> {
    let standing = |(id, track): (usize, &Value)| {
        let change =
            items(&track["changes"]).iter().rfind(|it| it[0].as_u64() <= Some(frame as u64));
        let standing = &change?[1];
        (standing[1] != 0).then(|| json!([id, standing[0], standing[1]]))
    };
    items(&recording["units"]).iter().enumerate().filter_map(standing).collect()
}

#[test]
fn a_replay_has_every_frame_of_every_built_in_scenario() {
    for name in built_in_names() {
        let recording = data_of(&sim(&format!("run {name} --format html")).text());
        let lines = sim(&format!("run {name} --format jsonl")).json_lines();
        assert_eq!(items(&recording["frames"]).len(), lines.len(), "{name}");
        for (frame, line) in lines.iter().enumerate() {
            let unit = |it: &Value| json!([it["id"], [it["x"], it["y"]], it["hp"]]);
            let expected: Vec<_> = items(&line["units"]).iter().map(unit).collect();
            assert_eq!(living(&recording, frame), expected, "{name}, frame {frame}");
        }
    }
}

#[rstest]
fn a_replay_has_the_words_of_explain(
    #[values("crowded-corner", "field-hospital", "sniper")] name: &str,
    #[values(1, 5)] frame: usize,
) {
    let page = sim(&format!("run {name} --format html")).text();
    let packed = BASE64_STANDARD.decode(script_named(&page, &format!("attachment-{frame}")));
    let text = String::from_utf8(decompress_to_vec_zlib(&packed.unwrap()).unwrap()).unwrap();
    let explanations: Vec<(u32, Value)> =
        text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(explanations.len(), living(&data_of(&page), frame - 1).len());

    for (unit, account) in explanations {
        let explanation = &account["explanation"];
        let mut parts = vec![&explanation["title"]];
        for section in items(&explanation["sections"]) {
            parts.push(&section["heading"]);
            parts.extend(items(&section["lines"]));
        }
        let words = parts.iter().flat_map(|part| part.as_str().unwrap().split_whitespace());
        let expected = sim(&format!("explain {name} --frame {frame} --unit {unit}")).text();
        assert_eq!(Vec::from_iter(words), Vec::from_iter(expected.split_whitespace()));
    }
}

/// Turrets ignore one another, and marines on one tile all see and hit one another.
#[rstest]
#[case::units("kind = 'turret'\ncount = 20001", 1, &["20,000 units", "use fewer units"])]
#[case::frames("kind = 'turret'", u64::MAX, &["10,000 frames", "--frames 10000,"])]
#[case::explanations("kind = 'turret'\ncount = 5000", 101, &["500,000", "--frames 100,"])]
#[case::crowd("kind = 'marine'\ncount = 1500\nat = [0, 0]", 1, &["4,000,000 sightings"])]
fn a_battle_too_large_for_a_browser_is_refused_with_advice(
    #[case] group: &str,
    #[case] frames: u64,
    #[case] advice: &[&str],
) {
    let scenario = format!("[board]\nwidth = 500\nheight = 500\n[[units]]\n{group}");
    let error =
        sim_on_toml(&scenario, &format!("run FILE --frames {frames} --format html")).error();
    assert_says(&error, &[&["too large for a browser"], advice, &["sim watch"]].concat());
}

#[test]
fn a_timeout_at_the_default_limit_fits() {
    let scenario =
        "units = [{ kind = 'mine', steps = 20000, at = [1, 1] }, { kind = 'turret', at = [1, 1] }]";
    let recording = data_of(&sim_on_toml(scenario, "run FILE --format html").text());
    assert_eq!(
        recording["verdict"],
        json!([
            "Timeout: still undecided after 10,000 frames.",
            "Out of sight: no survivor sees an enemy."
        ])
    );
}

#[rstest]
#[case("batch skirmish")]
#[case("batch sniper --vary sniper.power=4..7")]
#[case("matchup marine wraith")]
fn a_report_is_the_same_bytes_for_any_number_of_jobs(#[case] command: &str) {
    let page =
        |jobs: u32| sim(&format!("{command} --battles 70 --format html --jobs {jobs}")).text();
    assert!(page(1) == page(3));
}

#[test]
fn a_heat_map_puts_each_setting_in_its_place_whatever_order_they_are_typed_in() {
    let command = "batch sniper --battles 30 --vary sniper.hp=40,20,40 --vary sniper.power=7,3,6";
    let report = data_of(&sim(&format!("{command} --format html")).text());
    let map =
        &items(&report["blocks"]).iter().find(|it| it["type"] == "heat-map").unwrap()["content"];
    assert_eq!(map["rows"]["labels"], json!(["20", "40"]));
    assert_eq!(map["columns"]["labels"], json!(["3", "6", "7"]));
    for (row, hp) in [20, 40].into_iter().enumerate() {
        for (column, power) in [3, 6, 7].into_iter().enumerate() {
            let detail = map["cells"][row][column]["detail"].as_str().unwrap();
            assert!(detail.starts_with(&format!("sniper.hp={hp}, sniper.power={power}: ")));
        }
    }
}
