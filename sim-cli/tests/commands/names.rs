//! A user's names stay text, on a terminal and in a spreadsheet.

use rstest::rstest;

use crate::support::*;

/// Every name in it starts with `NAME`.
const SCENARIO: &str = r#"
    name = "NAME title"
    kinds."NAME kind" = { base = "marine" }
    units = [
        { kind = "NAME kind", team = "NAME team", name = "NAME group", area = [0, 0, 1, 1] },
        { kind = "turret", at = [1, 1], name = "others" },
    ]"#;

const COMMANDS_WITH_CSV: [&str; 4] = [
    "batch FILE --battles 9",
    "batch FILE --battles 9 --vary others.count=1,2",
    "matchup --scenario FILE --battles 9",
    "price --scenario FILE --battles 3 --count 1",
];

#[test]
fn no_name_can_steer_a_terminal() {
    let scenario = SCENARIO.replace("NAME", r"\u001b[2J\u0007\u009b\u202e\r");
    let others = ["run FILE", "explain FILE --frame 1 --unit 0", "kinds --scenario FILE"];
    let results =
        others.iter().chain(&COMMANDS_WITH_CSV).map(|line| sim_on_toml(&scenario, line).text());
    let errors = ["matchup nobody --scenario FILE", "batch FILE --vary nobody.hp=1"];
    for text in results.chain(errors.map(|line| sim_on_toml(&scenario, line).error())) {
        assert!(!text.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\r']), "{text:?}");
        assert_says(&text, &[r"\u{1b}[2J"]);
    }
}

#[test]
fn nor_can_the_line_that_an_error_shows() {
    let error = sim_on_toml("name = \u{1b}[2J\u{202e}", "run FILE").error();
    assert!(!error.contains(['\u{1b}', '\u{202e}']), "{error:?}");
}

#[rstest]
fn no_name_becomes_a_formula(#[values("=1+1", "+1", "-1", "@SUM(A1)", r#"=\"a\",b"#)] name: &str) {
    let scenario = SCENARIO.replace("NAME", name);
    for line in COMMANDS_WITH_CSV {
        let cells = sim_on_toml(&scenario, &format!("{line} --format csv")).csv().concat();
        let mut text = cells.iter().filter(|cell| cell.parse::<f64>().is_err());
        assert!(!text.any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{cells:?}");
        let guarded = format!("'{} kind", name.replace('\\', ""));
        assert!(cells.iter().any(|cell| cell.starts_with(&guarded)), "{cells:?}");
    }
}

#[test]
fn json_keeps_a_name_as_it_was_written() {
    let scenario = SCENARIO.replace("NAME", r#"=\"빨강\"\u001b"#);
    let frames = sim_on_toml(&scenario, "run FILE --format jsonl").json_lines();
    assert_eq!(frames.last().unwrap()["winner"]["team"], "=\"빨강\"\u{1b} team");
}

#[test]
fn wide_letters_keep_a_table_aligned() {
    let scenario = "units = [{ kind = 'tank', team = '빨강' }, { kind = 'tank', team = 'blue' }]";
    let report = sim_on_toml(scenario, "run FILE --frames 0").text();
    assert!(report.contains("빨강 tank 0  (") && report.contains("blue tank 1  ("), "{report}");
}
