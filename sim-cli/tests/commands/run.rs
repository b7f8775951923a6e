//! `sim run` in its text formats.

use std::io;

use rstest::rstest;
use serde_json::{Value, json};
use sim_units::Registry;

use crate::support::*;

#[rstest]
fn classic_output_is_the_visualizers_byte_for_byte(
    #[values(
        "first-contact",
        "mine-under-turret",
        "stacked-mines",
        "crowded-corner",
        "late-detection"
    )]
    name: &str,
) {
    let (pasted, expected) = (dump(&format!("{name}.txt")), dump(&format!("{name}.out")));
    let options = "--frames 8 --format classic";
    assert_eq!(sim_on("pasted.txt", pasted, &format!("run FILE {options}")).text(), expected);
    assert_eq!(sim(&format!("run {name} {options}")).text(), expected);
}

#[test]
fn classic_output_has_stacks_of_three_and_long_hp() {
    let scenario = "kinds.giant = { base = 'tank', hp = 1200 }
        units = [{ kind = 'giant', count = 3, at = [1, 1] }]";
    let frame = sim_on_toml(scenario, "run FILE --frames 0 --format classic").text();
    assert_says(&frame, &["0(T)1200 1(T)1200 2(T)1200", "\n0-1-2\n"]);
}

#[rstest]
#[case::units("units = [{ kind = 'mine', count = 17 }]")]
#[case::board("board.height = 17\nunits = [{ kind = 'mine' }]")]
fn a_battle_too_big_for_classic_output_is_sent_to_the_other_formats(#[case] scenario: &str) {
    let error = sim_on_toml(scenario, "run FILE --format classic").error();
    assert_says(&error, &["fits 16 units on 16 x 16", "report, jsonl or html"]);
}

#[test]
fn jsonl_has_a_line_for_each_frame_with_the_living_and_the_events() {
    let scenario = "units = [
        { kind = 'marine', at = [0, 0], team = 'Red' },
        { kind = 'turret', at = [1, 0], hp = 5 },
    ]";
    let marine = json!({ "id": 0, "kind": "marine", "x": 0, "y": 0, "hp": 35, "team": "Red" });
    let turret = json!({ "id": 1, "kind": "turret", "x": 1, "y": 0, "hp": 5 });
    let events = json!([
        { "type": "attacked", "unit": 0, "tile": [1, 0], "power": 6, "splash": 0 },
        { "type": "hit", "attacker": 0, "victim": 1, "damage": 5 },
        { "type": "died", "unit": 1, "at": [1, 0] },
    ]);
    let expected = [
        json!({ "frame": 0, "events": [], "units": [marine, turret] }),
        json!({ "frame": 1, "events": events, "units": [marine],
            "outcome": "victory", "length": 1, "winner": { "team": "Red" } }),
    ];
    assert_eq!(sim_on_toml(scenario, "run FILE --format jsonl").json_lines(), expected);
}

#[rstest]
#[case::played_out("", 3, json!("victory"))]
#[case::past_the_end("--frames 5", 6, Value::Null)]
#[case::opening("--frames 0", 1, Value::Null)]
#[case::cut_short("--max-frames 1", 2, json!("timeout"))]
fn only_a_battle_played_to_its_end_has_an_outcome(
    #[case] options: &str,
    #[case] frames: usize,
    #[case] outcome: Value,
) {
    let lines = sim(&format!("run destroyer --format jsonl {options}")).json_lines();
    assert_eq!(lines.len(), frames);
    let (last, others) = lines.split_last().unwrap();
    assert_eq!(last["outcome"], outcome);
    assert!(others.iter().all(|line| line.get("outcome").is_none()));
}

/// The battle would never end, so only output that is written as it goes can fill the buffer.
#[rstest]
fn frames_are_written_as_they_are_played(#[values("classic", "jsonl")] format: &str) {
    let line = ["sim", "run", "first-contact", "--frames", "1000000000000", "--format", format];
    let mut room = io::Cursor::new([0; 100_000]);
    let error = sim_cli::execute(line, &Registry::built_in(), &mut room).unwrap_err();
    assert_says(&error.to_string(), &["cannot write the output"]);
}

#[test]
fn a_report_has_the_opening_the_story_the_end_and_the_survivors() {
    let parts = [
        "First contact: 6 units on 16 x 8",
        "Frame 0",
        "4 . . T+. .",
        "N mine 0 (12, 1) 1/1 steps: 0 of 2",
        "5 tank 3 is killed by marine 1, marine 4 and wraith 5",
        "Stalemate after 5 frames of fighting",
        "4 survivors",
        "M marine 1",
        "19/35",
    ];
    assert_says(&sim("run first-contact").text(), &parts);
}

#[rstest]
#[case::small("sniper", "red marine 5 raiders (10, 2)")]
#[case::large("grand-melee --frames 0", "blue marine west 313")]
fn a_report_names_the_groups(#[case] battle: &str, #[case] row: &str) {
    assert_says(&sim(&format!("run {battle}")).text(), &["group", row]);
}

#[test]
fn a_report_stays_short_on_a_big_battle() {
    let group =
        |team| format!("[[units]]\nkind = ['marine', 'wraith']\ncount = 30\nteam = {team}\n");
    let scenario = "board = { width = 300, height = 200 }\n".to_owned()
        + &(0..100).map(group).collect::<String>();
    let report = sim_on_toml(&scenario, "run FILE --max-frames 60").text();
    assert!(report.lines().count() < 100, "{report}");
    assert!(report.lines().all(|line| line.len() <= 100), "{report}");
    assert_says(&report, &["3,000 units", "deaths", "Timeout", "and 170 more"]);
}

/// People keep seeds. If this fails, mend the code and not the test.
#[rstest]
#[case(0, "W(6, 5) T(8, 2) T(7, 4) A(4, 2)035 N(3, 5)01 N(4, 5)03")]
#[case(u64::MAX, "T(5, 1) M(4, 1) W(8, 1) A(15, 4)026 N(0, 0)01 N(0, 4)03")]
fn a_seed_gives_the_same_battle_for_ever(#[case] seed: u64, #[case] expected: &str) {
    let scenario = "units = [
        { kind = ['marine', 'tank', 'wraith'], count = 3, area = [2, 1, 9, 6] },
        { kind = ['mine', 'smart-mine'], count = 3, steps = [1, 2, 3], enemies = [4, 5, 6] },
    ]";
    let battle = read(scenario, sim_cli::InputFormat::Toml).unwrap().battle(seed);
    let describe = |unit: &sim_core::UnitView| {
        let status = battle.status(unit.id).unwrap_or_default();
        let numbers: String = status.chars().filter(char::is_ascii_digit).collect();
        format!("{}{}{numbers}", unit.symbol, unit.position)
    };
    assert_eq!(battle.units().map(describe).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn the_seed_option_overrides_the_files() {
    let scenario = |seed| format!("seed = {seed}\n{A_MARINE}count = 9");
    let run = |seed, options| sim_on_toml(&scenario(seed), &format!("run FILE {options}")).text();
    assert_eq!(run(1, "--seed 2"), run(2, ""));
    assert_ne!(run(1, "--format jsonl"), run(2, "--format jsonl"));
}

#[test]
fn json_gives_the_same_battle_as_toml() {
    for name in built_in_names() {
        let options = "--format jsonl --frames 20";
        let from_json = sim_on("battle.json", as_json(&name), &format!("run FILE {options}"));
        assert!(from_json.text() == sim(&format!("run {name} {options}")).text(), "{name}");
    }
}

#[test]
fn the_largest_hp_and_power_do_not_overflow() {
    let scenario = "kinds.titan = { base = 'tank', hp = 1000000, power = 1000000, splash = 32 }
        units = [
            { kind = 'titan', count = 100, at = [0, 0], team = 'a' },
            { kind = 'titan', count = 100, at = [2, 0], team = 'b' },
        ]";
    let batch = sim_on_toml(scenario, "batch FILE --battles 3 --format json").json();
    assert_eq!(batch["outcomes"]["draw"], 3);
    assert_eq!(batch["kinds"][0]["damage_dealt"], 3 * 200 * 1_000_000_u64);
    // Each takes 100 hits, doubled by siege.
    assert_eq!(batch["kinds"][0]["overkill"], 3 * 200 * 199 * 1_000_000_u64);
}

#[rstest]
#[case("out.json", "run", "report, classic, jsonl and html")]
#[case("out.CSV", "run", "report, classic, jsonl and html")]
#[case("out.jsonl", "batch", "report, csv, json and html")]
fn a_report_is_never_written_under_the_name_of_another_format(
    #[case] file: &str,
    #[case] command: &str,
    #[case] formats: &str,
) {
    let error = sim_on(file, "", &format!("{command} sniper -o FILE")).error();
    assert_says(&error, &["which this command does not write", formats]);
}
