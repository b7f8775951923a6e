//! `sim batch --vary`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

fn sweep(options: &str) -> Ran {
    sim(&format!("batch sniper --battles 60 --vary {options}"))
}

#[test]
fn each_row_is_the_batch_of_a_file_with_those_values() {
    let mut sweep = sweep("sniper.power=4..5 --vary Raiders.Count=3,9 --format json").json();
    let rows = sweep["rows"].as_array_mut().unwrap();
    assert_eq!(rows.len(), 4);
    for (row, [power, count]) in rows.iter_mut().zip([[4, 3], [4, 9], [5, 3], [5, 9]]) {
        assert_eq!(row.as_object_mut().unwrap().remove("setting"), Some(json!([power, count])));
        let mut edited: Value = serde_json::from_str(&as_json("sniper")).unwrap();
        edited["kinds"]["sniper"]["power"] = json!(power);
        edited["units"][1]["count"] = json!(count);
        let line = "batch FILE --battles 60 --format json";
        assert_eq!(*row, sim_on("edited.json", edited.to_string(), line).json());
    }
}

#[rstest]
#[case("5..8", true)]
#[case("8,7,2,6,6", true)]
#[case::not_neighbours("1,100", false)]
#[case::not_neighbours("8,2,12,5", false)]
fn a_crossing_is_placed_only_between_neighbours(#[case] values: &str, #[case] is_placed: bool) {
    let line = format!("batch sniper --battles 300 --vary sniper.power={values} --format json");
    let sweep = sim(&line).json();
    let [crossing] = &sweep["crossings"].as_array().unwrap()[..] else { panic!("{sweep:#}") };
    assert_eq!(crossing["at"].as_f64().map(f64::floor), is_placed.then_some(6.0));
}

#[rstest]
#[case(
    "sniper.power=5..8 --battles 300",
    "crosses even with sniper.power between 6 and 7, near 6."
)]
#[case("sniper.power=1,100 --battles 50", "between 1 and 100.")]
#[case("sniper.power=10..12 --battles 50", "does not cross even along sniper.power")]
#[case("sniper.power=6..8 --battles 10", "too few battles to tell")]
#[case("raiders.count=5..9", "For red, raiders.count=9 could be even.")]
#[case("raiders.count=5..6 --battles 50 --team Blue", "The score of blue does not cross")]
fn the_report_opens_with_where_the_balance_tips(#[case] vary: &str, #[case] finding: &str) {
    assert_says(&sim(&format!("batch sniper --vary {vary}")).text(), &[finding, "blue wins"]);
}

#[rstest]
#[case::in_doubt("sniper.power=6..8 --battles 10")]
#[case::words("raiders.kind=marine,destroyer --battles 50")]
fn there_is_no_crossing_that_the_battles_do_not_show(#[case] vary: &str) {
    let sweep = sim(&format!("batch sniper --vary {vary} --format json")).json();
    assert_eq!(sweep["crossings"], json!([]));
}

#[test]
fn settings_in_which_no_one_fights_are_not_even() {
    let apart = "kinds.gun.base = 'marine'
        units = [
            { kind = 'gun', team = 'blue', area = [0, 0, 3, 7] },
            { kind = 'marine', team = 'red', area = [12, 0, 15, 7] },
        ]";
    let report = sim_on_toml(apart, "batch FILE --battles 20 --vary gun.power=1,10").text();
    assert_says(&report, &["No one fought", "Out of sight", "advance = [8, 4]"]);
    assert!(!report.contains("even"), "{report}");
}

#[test]
fn every_battle_is_in_a_column() {
    let boss = "kinds.boss = { base = 'marine', hp = 900 }
        units = [
            { name = 'party', kind = 'marine', team = 'party', advance = [8, 4] },
            { kind = 'boss', advance = [8, 4] },
        ]";
    let report = sim_on_toml(boss, "batch FILE --battles 20 --vary party.count=2").text();
    assert_says(&report, &["party wins lone boss wins draw", "2 0 20 0 0 0"]);
}

#[test]
fn a_kind_that_only_a_later_setting_has_gets_its_column() {
    let scenario = format!("{A_MARINE}name = 'all'\ncount = 4");
    let line = "batch FILE --battles 5 --vary all.kind=marine,turret";
    assert_says(&sim_on_toml(&scenario, line).text(), &["turret survival", "turret", "- 100.0%"]);
    let rows = sim_on_toml(&scenario, &format!("{line} --format csv")).csv();
    let column = rows[0].iter().position(|heading| heading == "turret_survival").unwrap();
    assert_eq!([&rows[1][column], &rows[2][column]], ["", "1.000000"]);
}

#[rstest]
#[case("sniper.power=1..99999999999", "the limit of 1,000 settings")]
#[case("sniper.power=-9223372036854775808..9223372036854775807", "the limit of 1,000 settings")]
#[case("sniper.power=1..40 --vary sniper.hp=1..26", "the limit of 1,000 settings")]
#[case("sniper.power=12..4", "put the lower number first")]
#[case("sniper.power=1.5", "must be a whole number")]
#[case("sniper.power=2-5", "a range such as 4..12")]
#[case("sniper.power=", "a value is missing")]
#[case("power=3", "write NAME.KEY=VALUES")]
#[case("sniper.pwr=3", "did you mean `power`?")]
#[case("snipr.power=3", "did you mean `sniper`?")]
#[case("sniper.power=1..2:0", "must be more than 0")]
#[case("sniper.power=3 --vary Sniper.Power=4", "twice")]
#[case(
    "sniper.vision=4,1",
    "with sniper.vision=1: kind `sniper`: its attack area has a reach of 2"
)]
#[case("raiders.count=5,1000000 --vary snipers.count=1000", "pairs of enemies")]
fn an_absurd_sweep_is_refused_before_any_battle(#[case] vary: &str, #[case] message: &str) {
    let error = sim(&format!("batch sniper --battles 1000000000 --vary {vary}")).error();
    assert_says(&error, &[message]);
}

#[rstest]
#[case("--vary sniper.power=6..7 --vary sniper.hp=20")]
#[case("--vary sniper.hp=20 --vary sniper.power=6..7")]
#[case("--vary sniper.power=6..7 --vary raiders.kind=marine,tank")]
fn the_order_of_the_keys_hides_no_crossing(#[case] keys: &str) {
    let report = sim(&format!("batch sniper --battles 500 {keys}")).text();
    assert_says(&report, &["crosses even with sniper.power between 6 and 7, near 6."]);
}

#[test]
fn a_first_setting_that_is_exactly_even_is_found() {
    let duel = "[kinds.x]\nbase = 'marine'\n\
        [[units]]\nkind = 'x'\nteam = 'a'\nat = [1, 1]\n\
        [[units]]\nkind = 'marine'\nteam = 'b'\nat = [1, 2]";
    let report = sim_on_toml(duel, "batch FILE --battles 1 --vary x.power=6..8").text();
    assert_says(&report, &["The score of a is even with x.power at 6."]);
}

#[test]
fn a_tile_cannot_vary() {
    assert_says(&sim("batch sniper --vary raiders.advance=[3,4]").error(), &["tiles cannot vary"]);
}
