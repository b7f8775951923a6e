//! Each limit, just under and just over.

use rstest::rstest;
use sim_cli::InputFormat::Toml;

use crate::support::*;

const LARGEST_BOARD: &str = "board = { width = 8192, height = 8192 }";

fn kind_with(keys: &str) -> String {
    format!("[kinds.big]\nbase = 'marine'\n{keys}\n{A_MARINE}")
}

fn behaving(rules: &str) -> String {
    format!("kinds.a = {{ hp = 9, power = 1, vision = 9, behaviour = [{rules}] }}\n{A_MARINE}")
}

/// One of a list in which every rule can be reached.
fn rule(place: usize) -> String {
    format!("{{ do = 'wait', hp_below = {}, enemy_within = {} }},", place % 99 + 2, place / 99)
}

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

/// `scenario` takes a size, and `most` is the largest that is allowed.
#[rstest]
#[case::width(|n| format!("board.width = {n}\n{A_MARINE}"), 8192, "8,192")]
#[case::height(|n| format!("board.height = {n}\n{A_MARINE}"), 8192, "8,192")]
#[case::group(|n| format!("{LARGEST_BOARD}\n{A_MARINE}count = {n}"), 2_000_000, "2,000,000")]
#[case::units(|n| format!("{LARGEST_BOARD}\n{A_MARINE}{A_MARINE}count = {}", n - 1), 2_000_000, "2,000,000")]
#[case::vision(|n| kind_with(&format!("vision = {n}")), 32, "32")]
#[case::splash(|n| kind_with(&format!("splash = {n}")), 32, "32")]
#[case::reach(|n| kind_with(&format!("vision = 32\nattack_area = '*{}'", "o".repeat(n))), 32, "32")]
#[case::drawing(|n| kind_with(&format!("attack_area = '@{}'", ".".repeat(n - 1))), 10_000, "10,000")]
#[case::hp(|n| kind_with(&format!("hp = {n}")), 1_000_000, "1,000,000")]
#[case::power(|n| kind_with(&format!("power = {n}")), 1_000_000, "1,000,000")]
#[case::filters(|n| kind_with(&format!("attack = [{}]", "'nearest',".repeat(n))), 100, "100")]
#[case::kinds(|n| numbered(n, |i| format!("kinds.k{i}.base = 'tank'\n")) + A_MARINE, 1000, "1,000")]
#[case::teams(|n| numbered(n, |i| format!("{A_MARINE}team = {i}\n")), 10_000, "10,000")]
#[case::frames_per_second(|n| format!("frames_per_second = {n}\n{A_MARINE}"), 60, "60")]
#[case::seconds(|n| format!("{A_MARINE}arrives = {n}"), 1_000_000, "1,000,000")]
#[case::map_width(|n| format!("board.map = '{}'\n{A_MARINE}", ".".repeat(n)), 8192, "8,192")]
#[case::map_height(|n| format!("board.map = '''{}'''\n{A_MARINE}", ".\n".repeat(n)), 8192, "8,192")]
#[case::terrains(
    |n| numbered(n - 4, |i| format!("terrain.t{i}.symbol = \"\\u{:04x}\"\n", 0x100 + i)) + A_MARINE,
    256, "256"
)]
#[case::rules(|n| behaving(&numbered(n, rule)), 256, "256")]
#[case::rule_depth(
    |n| behaving(&format!("{}'wait'{}", "{ do = [".repeat(n - 1), "] }".repeat(n - 1))), 16, "16"
)]
#[case::tags(|n| kind_with(&format!("tags = [{}]", numbered(n, |i| format!("'t{i}',")))), 2000, "2,000")]
#[case::objectives(
    |n| format!("{A_MARINE}team = 1\n") + &"[[objectives]]\nteam = 1\nsurvive = 9\n".repeat(n),
    1000, "1,000"
)]
#[case::goals(
    |n| "board = { width = 4096, height = 4096 }\nterrain.ground.cover = 1\n".to_owned()
        + &numbered(n, |i| format!("{A_MARINE}advance = [{i}, 0]\n")),
    16, "16 different goals"
)]
#[case::areas(
    |n| "board = { width = 8192, height = 8, stacking = false }\n".to_owned()
        + &numbered(n, |i| format!("{A_MARINE}area = [{x}, {y}, {x}, {}]\n", i % 4 * 2 + 1, x = i / 4, y = i % 4 * 2)),
    10_000, "10,000"
)]
#[case::pairs_of_two_teams(
    |n| format!("{A_MARINE}at = [0, 0]\nteam = 1\ncount = 10000\n{A_MARINE}at = [1, 0]\nteam = 2\ncount = {n}"),
    20_000, "200,000,000"
)]
#[case::pairs_on_a_tile(|n| format!("{A_MARINE}at = [0, 0]\ncount = {n}"), 20_000, "200,000,000")]
#[case::pairs_listed(|n| format!("{A_MARINE}at = [0, 0]\n").repeat(n), 20_000, "200,000,000")]
#[case::pairs_advancing(
    |n| format!("{LARGEST_BOARD}\n{A_MARINE}advance = [9, 9]\ncount = {n}"), 20_000, "200,000,000"
)]
#[case::pairs_of_destroyers(
    |n| format!("{LARGEST_BOARD}\nunits = [{{ kind = 'destroyer', count = {n} }}]"), 20_000, "200,000,000"
)]
fn the_limit_is_allowed_and_one_more_is_refused_by_name(
    #[case] scenario: fn(usize) -> String,
    #[case] most: usize,
    #[case] limit: &str,
) {
    if let Err(error) = read(&scenario(most), Toml) {
        panic!("{error}");
    }
    assert_says(&read(&scenario(most + 1), Toml).unwrap_err().to_string(), &["limit", limit]);
}

#[rstest]
#[case::one_destroyer_among_many(
    "{ kind = 'destroyer' }, { kind = 'tank', count = 1999999 }",
    true
)]
#[case::many_destroyers(
    "{ kind = 'destroyer', count = 101 }, { kind = 'tank', count = 1999000 }",
    false
)]
#[case::stacks_far_apart(
    "{ kind = 'tank', count = 14000, at = [0, 0] }, { kind = 'tank', count = 14000, at = [4, 0] }",
    true
)]
#[case::stacks_in_sight(
    "{ kind = 'tank', count = 14000, at = [0, 0] }, { kind = 'tank', count = 14000, at = [3, 0] }",
    false
)]
#[case::fixed_units_do_not_advance("{ kind = 'turret', count = 99000, advance = [0, 0] }", true)]
fn pairs_are_estimated_from_where_units_will_be(#[case] units: &str, #[case] allowed: bool) {
    assert_eq!(read(&format!("{LARGEST_BOARD}\nunits = [{units}]"), Toml).is_ok(), allowed);
}

#[rstest]
#[case::allies_on_one_tile("", "{ kind = 'marine', team = 'a', count = 500000, at = [0, 0] }")]
#[case::armies_that_cannot_pile_up(
    "board.stacking = false",
    "{ kind = 'marine', team = 'a', count = 90000, area = [0, 0, 399, 399], advance = [500, 200] },
     { kind = 'marine', team = 'b', count = 90000, area = [600, 0, 999, 399], advance = [500, 200] }"
)]
fn pairs_that_cost_nothing_do_not_count(#[case] rules: &str, #[case] units: &str) {
    let scenario = format!("board.width = 1000\nboard.height = 400\n{rules}\nunits = [{units}]");
    assert!(read(&scenario, Toml).is_ok());
}

#[test]
fn a_file_may_be_64_mib_and_no_more() {
    let mut file = dump("first-contact.txt").into_bytes();
    file.resize(64 << 20, b'.');
    assert_says(&sim_on("a.txt", &file, "run FILE --frames 0").text(), &["6 units"]);
    file.push(b'.');
    assert_says(&sim_on("a.txt", &file, "run FILE").error(), &["the limit of 64 MiB"]);
}

#[test]
fn a_matchup_takes_40_kinds_and_no_more() {
    let kinds = |count| numbered(count, |i| format!("kinds.k{i}.base = 'turret'\n"));
    let line = "matchup --scenario FILE --battles 1 --count 1 --jobs 1 --format csv";
    assert_eq!(sim_on_toml(&kinds(40), line).csv().len(), 1 + 40 * 40);
    assert_says(&sim_on_toml(&kinds(41), line).error(), &["the limit of 40"]);
}

#[test]
fn a_sweep_takes_1000_settings_and_no_more() {
    let sweep = |last| {
        sim(&format!("batch sniper --battles 1 --jobs 1 --format csv --vary sniper.hp=1..{last}"))
    };
    assert_eq!(sweep(1000).csv().len(), 1 + 1000);
    assert_says(&sweep(1001).error(), &["the limit of 1,000"]);
}

#[test]
fn a_refused_replay_advises_no_frames_that_are_past_another_limit() {
    // With this name the words of one frame are too many, long before the frames are.
    let name = "x".repeat(100_000);
    let scenario = format!(
        "kinds.{name} = {{ hp = 9, power = 0, vision = 1 }}
        units = [{{ kind = '{name}', count = 30, at = [0, 0] }}]"
    );
    let error = sim_on_toml(&scenario, "run FILE --frames 10001 --format html").error();
    assert_says(&error, &["64 MiB", "use fewer units"]);
    assert!(!error.contains("--frames"), "{error}");
}
