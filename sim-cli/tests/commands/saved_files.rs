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

#[rstest]
fn a_whole_number_may_have_a_decimal_point(#[values("2.0", "2e0", "0.2E1")] two: &str) {
    let json = format!(r#"{{"units": [{{"kind": "tank", "count": {two}}}]}}"#);
    assert_says(&sim_on("a.json", json, "run FILE").text(), &["2 units"]);
    assert_says(&sim_on_toml(&format!("{A_MARINE}count = {two}"), "run FILE").text(), &["2 units"]);
}

#[rstest]
#[case::decomposed_korean("청팀", "\u{110e}\u{1165}\u{11bc}\u{1110}\u{1175}\u{11b7}")]
#[case::decomposed_accent("café", "cafe\u{301}")]
#[case::no_break_space("red one", "red\u{a0}one")]
#[case::two_spaces("red one", "red  one")]
#[case::zero_width_space("red", "re\u{200b}d\u{feff}")]
#[case::full_width("red1", "ｒｅｄ１")]
#[case::no_break_hyphen("red-1", "red\u{2011}1")]
fn names_that_look_the_same_are_the_same(#[case] one: &str, #[case] other: &str) {
    let scenario = format!(
        "kinds.'{one}'.base = 'marine'
        units = [
            {{ kind = '{one}', team = '{one}', name = '{one}', at = [1, 1] }},
            {{ kind = '{other}', team = '{other}', name = '{other}', at = [1, 1] }},
        ]"
    );
    let frames = sim_on_toml(&scenario, "run FILE --format jsonl").json_lines();
    assert_eq!((frames.len(), frames[0]["winner"]["team"].as_str()), (1, Some(one)));

    // Only if both groups are emptied is no one left.
    let line = format!("batch FILE --vary {}.count=0", other.replace(char::is_whitespace, ""));
    assert_says(&sim_on_toml(&scenario, &line).error(), &["no units"]);
}

#[test]
fn teams_that_look_different_stay_apart() {
    let scenario = "units = [{ kind = 'turret', team = '1-1' }, { kind = 'turret', team = '11' }]";
    let frames = sim_on_toml(scenario, "run FILE --frames 0 --format jsonl").json_lines();
    assert_eq!([&frames[0]["units"][0]["team"], &frames[0]["units"][1]["team"]], ["1-1", "11"]);
}

#[test]
fn kinds_named_in_other_scripts_get_symbols_of_their_own() {
    let kind = |name| format!("kinds.'{name}' = {{ hp = 1, power = 1, vision = 1 }}\n");
    let roster = ["포병", "저격수", "лучник", "bowman"].map(kind).concat();
    let rows = ["bowman B ", "лучник Л ", "저격수 C ", "포병 E "];
    assert_says(&sim_on_toml(&roster, "kinds --scenario FILE").text(), &rows);
}
