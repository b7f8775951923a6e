//! `sim matchup`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

fn matchup(options: &str) -> Value {
    sim(&format!("matchup {options} --format json")).json()
}

#[rstest]
fn the_table_is_antisymmetric_and_a_kind_against_itself_is_even(
    #[values("", "--board 9x3 --count 2 --advance across")] arena: &str,
) {
    let table = matchup(&format!("--battles 7 {arena}"));
    let size = table["kinds"].as_array().unwrap().len();
    assert_eq!(size, sim_units::Registry::built_in().kinds().len());
    let margin = |cell: &Value| cell["margin"]["value"].as_f64().unwrap();
    for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
        let [cell, mirror] =
            [row * size + column, column * size + row].map(|at| &table["cells"][at]);
        assert_eq!(
            [&cell["kind"], &cell["against"]],
            [&table["kinds"][row], &table["kinds"][column]]
        );
        assert_eq!([&cell["wins"], &cell["winner"]], [&mirror["losses"], &mirror["winner"]]);
        assert_eq!(margin(cell), -margin(mirror));
        assert!(row != column || cell["winner"].is_null());
        let outcomes = ["wins", "losses", "draws", "stalemates", "timeouts"];
        assert_eq!(outcomes.iter().map(|it| cell[it].as_u64().unwrap()).sum::<u64>(), 2 * 7);
    }
}

#[test]
fn a_copy_of_a_kind_is_exactly_even_with_it() {
    let line = "matchup marine twin --scenario FILE --battles 30 --format json";
    let cell = sim_on_toml("kinds.twin.base = 'marine'", line).json()["cells"][1].take();
    assert_eq!(cell["wins"], cell["losses"]);
    assert_eq!([&cell["margin"]["value"], &cell["winner"]], [&json!(0.0), &Value::Null]);
}

#[rstest]
#[case::clear(50, json!("wraith"))]
#[case::too_few_to_tell(2, Value::Null)]
fn a_winner_needs_an_interval_clear_of_even(#[case] battles: u32, #[case] winner: Value) {
    assert_eq!(matchup(&format!("tank wraith --battles {battles}"))["cells"][1]["winner"], winner);
}

#[test]
fn a_side_advances_on_one_that_cannot_move() {
    assert_eq!(matchup("wraith turret --battles 10")["cells"][1]["stalemates"], 0);
}

#[rstest]
#[case("--scenario sniper", json!(["marine", "sniper"]))]
#[case("Sniper TANK tank --scenario sniper", json!(["sniper", "tank"]))]
fn the_kinds_are_those_named_or_else_the_scenarios(#[case] options: &str, #[case] kinds: Value) {
    assert_eq!(matchup(&format!("{options} --battles 1"))["kinds"], kinds);
}

#[rstest]
#[case("", "5 a side in opposite halves of 16 x 8, advancing to the centre")]
#[case(
    "--count 1 --board 6x2 --advance none",
    "1 a side in opposite halves of 6 x 2, with no order"
)]
fn the_arena_is_printed_with_the_results(
    #[case] options: &str,
    #[case] arena: &str,
    #[values("report", "csv", "json")] format: &str,
) {
    assert_says(
        &sim(&format!("matchup tank --battles 2 {options} --format {format}")).text(),
        &[arena],
    );
}

#[rstest]
#[case("--board 1x8", "at least 2 wide")]
#[case("--board 8193x8", "8192")]
#[case("--board big", "such as 16x8")]
#[case("--count 0", "--count")]
#[case("--count 20000", "pairs of enemies")]
#[case("--battles 0", "must be from 1")]
fn an_impossible_arena_is_refused(#[case] options: &str, #[case] message: &str) {
    assert_says(&sim(&format!("matchup marine {options}")).error().replace(',', ""), &[message]);
}

#[test]
fn equal_wins_put_no_one_ahead_whatever_the_margin() {
    let kinds = "kinds.glass = { hp = 9, power = 20, vision = 2 }\nkinds.ox = { hp = 60, power = 4, vision = 2 }";
    let cell =
        sim_on_toml(kinds, "matchup --scenario FILE --battles 500 --format json").json()["cells"]
            [1]
        .take();
    assert_eq!([&cell["wins"], &cell["winner"]], [&cell["losses"], &Value::Null]);
    assert!(!covers(&cell["margin"], 0.0));
}

#[rstest]
#[case("wraith mine", "cannot-fight", "cannot fight")]
#[case("medic smart-mine", "outlasted", "medic cannot hurt smart-mine")]
#[case("tank turret", "stalls", "most stall: ")]
fn a_pair_with_no_real_fight_is_not_judged(
    #[case] kinds: &str,
    #[case] verdict: &str,
    #[case] words: &str,
) {
    let cell = matchup(kinds)["cells"][1].take();
    assert_eq!([&cell["verdict"], &cell["winner"]], [&json!(verdict), &Value::Null]);
    assert_says(&sim(&format!("matchup {kinds}")).text(), &[words]);
}

#[test]
fn the_arena_has_the_files_time_and_stacking() {
    let roster = "include = ['smac']\nboard.stacking = false";
    let line = "matchup marine --scenario FILE --battles 1";
    assert_says(&sim_on_toml(roster, line).text(), &["at 5 frames a second, with no stacking"]);
    assert_says(&sim_on_toml(roster, &format!("{line} --count 65")).error(), &["in this arena"]);
}

fn at_cost(twin: u32, options: &str) -> Ran {
    let kinds = format!(
        "kinds.a = {{ base = 'marine', cost = 100 }}\nkinds.b = {{ base = 'marine', cost = {twin} }}"
    );
    sim_on_toml(&kinds, &format!("matchup --scenario FILE {options}"))
}

#[test]
fn a_small_change_of_cost_has_a_small_effect() {
    let score = |cost| {
        at_cost(cost, "--budget 500 --format json").json()["cells"][1]["score"]["value"]
            .as_f64()
            .unwrap()
    };
    let scores = [100, 101, 110, 125].map(score);
    assert_eq!(scores[0], 0.5);
    assert!(scores.is_sorted() && scores[1] < 0.54 && scores[3] > 0.7, "{scores:?}");
}

#[test]
fn the_arena_of_a_budget_grows_until_the_armies_fit_out_of_range() {
    let roster = "include = ['smac']\nboard.stacking = false";
    let line = "matchup zergling stalker --scenario FILE --budget 2500 --battles 1 --format json";
    let report = sim_on_toml(roster, line).json();
    assert_eq!([&report["arena"]["gap"], &report["units"][0]], [&json!(9), &json!(100.0)]);
    assert_says(&sim_on_toml(roster, &format!("{line} --board 16x8")).error(), &["in this arena"]);
}

#[rstest]
#[case("--budget 99", "a budget of 99 buys no `a`, which costs 100")]
#[case("--budget 18446744073709551615", "lower --budget")]
#[case("a tank --budget 500", "sim price")]
#[case("--budget 500 --count 3", "cannot be used with")]
#[case("--budget 500 --board 8x8 --gap 7", "leaves no room")]
fn an_impossible_budget_is_refused(#[case] options: &str, #[case] message: &str) {
    assert_says(&at_cost(100, options).error(), &[message]);
}

#[test]
fn a_batch_in_the_arena_plays_the_battles_of_the_match_up() {
    let wins = |west, east, team: usize| {
        let line = format!(
            "batch skirmish --arena 20x6 --gap 4 --army west={west}:5 --army east={east}:5 --battles 40 --format json"
        );
        sim(&line).json()["teams"][team]["wins"].as_u64().unwrap()
    };
    let cell = matchup("marine tank --board 20x6 --gap 4 --battles 40")["cells"][1].take();
    assert_eq!(cell["wins"], wins("marine", "tank", 0) + wins("tank", "marine", 1));
}
