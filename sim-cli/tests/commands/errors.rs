//! A bad file gets an error that points at the line and says how to fix it.

use rstest::rstest;

use crate::support::*;

#[track_caller]
pub(crate) fn assert_refused(name: &str, text: &str, line: usize, fault: &str, fix: &str) {
    let error = sim_on(name, text, "run FILE").error();
    assert_says(&error, &[fault, &format!("{name}:{line}:")]);
    assert_says(&error, &[fix]);
}

/// Each is added to a marine's group, as line 3.
#[rstest]
#[case("cuont = 3", "unknown key `cuont`", "did you mean `count`?")]
#[case("seed = 3", "unknown key `seed`", "belongs at the top of the file")]
#[case("power = 3", "unknown key `power`", "belongs under [kinds.NAME]")]
#[case("kind = 'tank'", "duplicate key", "a [[units]] line of its own")]
#[case("Kind = 'tank'", "`kind` is given twice", "keep one")]
#[case("count = '3'", "not text in quotes", "take the quotes away")]
#[case("count = 3.5", "a decimal point", "must be a whole number")]
#[case("count = -1", "`count` is -1", "from 0 to the limit")]
#[case("count = 99999999999999999999999999999999999999999", "past every limit", "a whole number")]
#[case("count\u{a0}= 3", "not valid TOML", "no-break space")]
#[case("team = “red”", "not valid TOML", "straight quotes")]
#[case("team = '\u{200b}'", "`team` is blank", "leave it out")]
#[case("side = 'red'", "unknown key `side`", "did you mean `team`?")]
#[case("team = ' '", "`team` is blank", "leave it out")]
#[case("at = [16, 0]", "(16, 0) is off the 16 x 8 board", "from (0, 0) to (15, 7)")]
#[case("at = [1, 99999999999]", "is off the 16 x 8 board", "from (0, 0) to (15, 7)")]
#[case("advance = [-1, 0]", "(-1, 0) is off", "from (0, 0)")]
#[case("at = [1]", "not a list of 1 value", "[x, y]")]
#[case("area = [5, 0, 1, 7]", "is empty", "left, top, right, bottom")]
#[case("area = [0, 0, 1, 1]\nat = [0, 0]", "both `at` and `area`", "keep one")]
#[case("hp = 36", "at most 35", "base = \"marine\"")]
#[case("hp = 0", "`hp` is 0", "from 1")]
#[case("steps = 2", "no kind in this group takes `steps`", "for mine and smart-mine")]
fn in_a_group(#[case] line: &str, #[case] fault: &str, #[case] fix: &str) {
    assert_refused("a.toml", &format!("{A_MARINE}{line}"), 3, fault, fix);
}

#[rstest]
#[case("[[unit]]", 1, "unknown key `unit`", "did you mean `units`?")]
#[case("[[units]]\ncount = 2", 1, "has no `kind`", "kind = \"marine\"")]
#[case("[[units]]\nkind = ['tank',\n'wrath']", 3, "unknown kind `wrath`", "did you mean `wraith`?")]
#[case("[[units]]\nkind = []", 2, "an empty list", "give it a value")]
#[case("\nwidth = 3", 2, "unknown key `width`", "under [board]")]
#[case("[board]\nwidth = 0", 2, "`width` is 0", "from 1")]
#[case("[[kinds]]", 1, "must be a table", "[kinds.sniper]")]
#[case("[kinds.a]\nhp = 3", 1, "needs `power`", "base = \"marine\"")]
#[case("[kinds.Smart_Mine]", 1, "needs `hp`", "base = \"Smart_Mine\"")]
#[case("[kinds.tnak2]\nbase = 'tnak'", 2, "no kind `tnak`", "did you mean `tank`?")]
#[case("[kinds.a]\nbase = 'b'\n[kinds.b]\nbase = 'a'", 2, "a -> b -> a", "a built-in kind")]
#[case("[kinds.a]\nbase = 'mine'\nmovement = 'chase'", 3, "cannot use `movement`", "remove it")]
#[case("{ \"units\": [] }", 1, "not valid TOML", "--input-format json")]
#[case("units:\n  - kind: marine", 1, "YAML, which sim does not read", "TOML or JSON")]
#[case("\n[kinds.저격수]", 2, "not valid TOML", "needs quotes")]
#[case("\nseed = 0,61", 2, "not valid TOML", "a decimal point")]
#[case("[kinds.a]\n[kinds.A]", 2, "`A` is given twice", "keep one")]
#[case("Frame: 0", 1, "not valid TOML", "--input-format dump")]
#[case("```toml\nseed = 1\n```", 1, "not valid TOML", "take away the ```")]
#[case("seed = 1\r[board]\r", 1, "not valid TOML", "LF or CRLF")]
fn in_a_scenario(#[case] text: &str, #[case] line: usize, #[case] fault: &str, #[case] fix: &str) {
    assert_refused("a.toml", text, line, fault, fix);
}

/// Each is added to a kind based on the marine, as line 3.
#[rstest]
#[case("attack = ['lowest']", "unknown filter `lowest`", "did you mean `lowest-hp`?")]
#[case("attack = [{ prefer = { tnak = 1 } }]", "no kind or tag `tnak`", "did you mean `tank`?")]
#[case("damage = 5", "unknown key `damage`", "help: did you mean `power`?")]
#[case("Hit_Points = 5", "unknown key `Hit_Points`", "help: did you mean `hp`?")]
#[case("morale = 5", "unknown key `morale`", "help: the choices are base,")]
#[case("layer = 'sky'", "unknown layer `sky`", "ground and air")]
#[case("symbol = 'ab'", "`symbol`", "one visible character")]
#[case("attack_area = 'ooo'", "no unit in it", "`*` or `@`")]
#[case("attack_area = '*o*'", "a second unit", "keep one")]
#[case("attack_area = 'o x *'", "in row 1", "no spaces")]
#[case("attack_area = '*ooo'", "reach of 3, beyond its vision of 2", "vision = 3")]
fn in_a_kind(#[case] line: &str, #[case] fault: &str, #[case] fix: &str) {
    assert_refused("a.toml", &format!("[kinds.a]\nbase = 'marine'\n{line}"), 3, fault, fix);
}

#[rstest]
#[case("{\"units\": [\n{\"cuont\":\n3}]}", 2, "unknown key `cuont`", "did you mean `count`?")]
#[case("{\"seed\": 1,\n\"seed\": 2}", 2, "given twice", "keep one")]
#[case("{\"seed\": 1,\n}", 2, "not valid JSON", "no last comma")]
#[case("{\n\"seed\": 1.5}", 2, "a decimal point", "a whole number")]
#[case("{\"units\": [{\"kind\": \"tank\",\n\"taem\": null}]}", 2, "unknown key `taem`", "`team`?")]
#[case("{\"units\": [{\"kind\": [\"tank\",\nnull]}]}", 2, "not null", "text in quotes")]
#[case("{\n\"name\": \"\\ud800\"}", 2, "not valid JSON: unexpected end of hex escape\n", "quotes")]
#[case("[1]", 1, "not a list", "must be a table")]
#[case("[[units]]", 1, "not valid JSON", "--input-format toml")]
fn in_json(#[case] text: &str, #[case] line: usize, #[case] fault: &str, #[case] fix: &str) {
    assert_refused("a.json", text, line, fault, fix);
}

/// Each is one change to the sample battle's dump.
#[rstest]
#[case("[0] # steps: 2", "", 3, "mine 0 has no line", "[0] # steps: 1")]
#[case("# steps", "# count", 20, "mine 0 takes no `count`", "the only choice is `steps`")]
#[case("steps: 2", "steps: 2\n[1] # steps: 2", 21, "marine 1 takes no `steps`", "the id")]
#[case("[0]", "[9]", 20, "no unit 9", "the id")]
#[case("steps: 2", "steps: two", 20, "not a setting", "`# steps: 2`")]
#[case("3-4", "", 4, "unit 4 is not on the board", "`0-4`")]
#[case("3-4", "4-3", 18, "4, which is not on the board", "the id that the board shows")]
#[case("3-4", "3-4-5", 18, "unit 5 is on both (2, 7) and (2, 4)", "keep one")]
#[case("|  3", "|  T", 12, "`T` is not the id", "not symbols")]
#[case("Frame: 0", "", 7, "no `Frame:` line", "the whole block")]
#[case("(U)", "(Q)", 3, "no kind has the symbol `Q`", "U (turret)")]
#[case("(U)99", "(U)XX", 3, "dead in frame 0", "starting HP")]
#[case("2(U)", "7(U)", 3, "unit 2 should come here", "counting up from 0")]
#[case("4|  3  ", "4| 3 ", 12, "this row is 14 wide", "as plain text")]
fn in_a_dump(
    #[case] old: &str,
    #[case] new: &str,
    #[case] line: usize,
    #[case] fault: &str,
    #[case] fix: &str,
) {
    assert_refused("a.txt", &dump("first-contact.txt").replace(old, new), line, fault, fix);
}

#[rstest]
fn a_scenario_with_no_units(
    #[values("", "units = []", "units = [{ kind = 'tank', count = 0 }]")] text: &str,
) {
    assert_says(&sim_on_toml(text, "run FILE").error(), &["battle.toml", "no units", "[[units]]"]);
}

#[test]
fn yaml_is_known_by_its_extension() {
    assert_refused("a.yaml", "seed: 3", 1, "YAML, which sim does not read", "TOML or JSON");
}

#[test]
fn text_in_an_old_encoding() {
    let error = sim_on("a.toml", b"\nname = 'caf\xe9'", "run FILE").error();
    assert_says(&error, &["not UTF-8", "a.toml:2:", "save the file as UTF-8"]);
}

#[test]
fn a_vast_line_is_not_printed_back() {
    let error = sim_on_toml(&format!("\n{} = 1", "k".repeat(100_000)), "run FILE").error();
    assert!(error.len() < 2000, "{error}");
    assert_says(&error, &["unknown key", "battle.toml:2:1"]);
}

#[rstest]
#[case("a.toml", format!("units = {}", "[".repeat(100_000)))]
#[case("a.toml", format!("{}a = 1", "a.".repeat(100_000)))]
#[case("a.json", format!("{{\"units\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)))]
fn deep_nesting_does_not_overflow_the_stack(#[case] name: &str, #[case] text: String) {
    assert_says(&sim_on(name, text, "run FILE").error(), &[name]);
}
