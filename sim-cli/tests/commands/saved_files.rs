//! The same battle, saved as people and their editors save it.

use rstest::rstest;

use crate::support::*;

type Change = fn(&str) -> Vec<u8>;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[track_caller]
fn assert_same_battle(name: &str, text: &str, change: Change) {
    let play = |bytes| sim_on(name, bytes, "run FILE --format jsonl").text().to_lowercase();
    assert_eq!(play(change(text)), play(text.into()));
}

#[rstest]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::bom(|text: &str| format!("\u{feff}{text}").into())]
#[case::utf_16_little_endian(|text: &str| utf_16(&text.replace('\n', "\r\n"), u16::to_le_bytes))]
#[case::utf_16_big_endian(|text: &str| utf_16(text, u16::to_be_bytes))]
#[case::upper_case(|text: &str| text.replace("\\n", "\\u000A").to_uppercase().replace("\\U", "\\u").into())]
#[case::lower_case(|text: &str| text.to_lowercase().into())]
#[case::indented(|text: &str| each_line(text, |line| format!("    {line}")))]
#[case::tabbed(|text: &str| each_line(text, |line| format!("\t{line}")))]
#[case::trailing_spaces_lost(|text: &str| each_line(text, |line| line.trim_end().into()))]
#[case::trailing_spaces_gained(|text: &str| each_line(text, |line| format!("{line}  ")))]
#[case::no_last_newline(|text: &str| text.trim_end().into())]
fn in_any_format(#[case] change: Change) {
    assert_same_battle("a.toml", &sim("scenarios sniper").text(), change);
    assert_same_battle("A.JSON", &as_json("sniper"), change);
    assert_same_battle("a.txt", &dump("mine-under-turret.txt"), change);
}

#[rstest]
#[case::fenced(|text: &str| format!("Why does this fail?\n```text\n{text}\n```\nThanks!").into())]
#[case::quoted(|text: &str| each_line(text, |line| format!("> {line}")))]
#[case::blank_lines_lost(|text: &str| text.replace("\n\n", "\n").replace("\n\n", "\n").into())]
#[case::double_spaced(|text: &str| text.replace('\n', "\n\n").into())]
#[case::cr(|text: &str| text.replace('\n', "\r").into())]
#[case::no_break_spaces(|text: &str| text.replace(' ', "\u{a0}").into())]
#[case::pasted_twice(|text: &str| format!("{text}\n{text}").into())]
#[case::korean_windows(|text: &str| encoding_rs::EUC_KR.encode(text).0.into())]
fn as_a_pasted_dump(#[case] change: Change) {
    let text = dump("mine-under-turret.txt");
    assert_same_battle("a.txt", &text, change);
    assert_says(&sim_on("a.txt", change(&text), "check FILE").output, &["is right", "is wrong"]);
}

#[rstest]
fn a_kinds_name_ignores_case_spaces_and_dashes(
    #[values("SmartMine", "smart mine", "SMART_MINE")] name: &str,
) {
    let frames =
        sim_on_toml(&format!("units = [{{ kind = '{name}' }}]"), "run FILE --format jsonl");
    assert_eq!(frames.json_lines()[0]["units"][0]["kind"], "smart-mine");
}

#[test]
fn a_teams_name_ignores_case_and_outer_spaces() {
    let scenario = "units = [{ kind = 'tank', team = 'Red' }, { kind = 'tank', team = ' rED ' }]";
    assert_says(&sim_on_toml(scenario, "run FILE").text(), &["Victory for team Red after 0"]);
}

#[rstest]
fn a_scenario_with_no_title_is_named_after_its_file(#[values("", "name = ''")] title: &str) {
    let report = sim_on("ambush.toml", format!("{title}\n{A_MARINE}"), "run FILE").text();
    assert!(report.starts_with("ambush: 1 unit"), "{report}");
}

#[test]
fn null_in_json_is_a_key_left_out() {
    let play = |text| sim_on("a.json", text, "run FILE").text();
    let with_nulls = r#"{"board": null, "units": [{"kind": "tank", "team": null}]}"#;
    assert_eq!(play(with_nulls), play(r#"{"units": [{"kind": "tank"}]}"#));
}
