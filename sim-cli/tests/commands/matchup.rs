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
