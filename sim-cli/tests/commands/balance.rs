//! `sim balance`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

/// A kind and its twin, who both start anywhere.
const TWINS: &str = "kinds.twin.base = 'marine'
    units = [
        { name = 'old', kind = 'marine', team = 'a', count = 5, advance = [8, 4] },
        { name = 'new', kind = 'twin', team = 'b', count = 5, advance = [8, 4] },
    ]";

fn balance(options: &str) -> Value {
    sim(&format!("balance sniper {options} --format json")).json()
}

#[rstest]
#[case("twin.power=1..1000", 6)]
#[case("new.count=1..40", 5)]
fn a_twin_is_fair_with_the_numbers_of_its_twin(#[case] tune: &str, #[case] value: u32) {
    let answer =
        sim_on_toml(TWINS, &format!("balance FILE --tune {tune} --battles 300 --format json"))
            .json();
    assert_eq!(
        [&answer["team"], &answer["value"], &answer["verdict"]],
        [&json!("b"), &json!(value), &json!("meets")]
    );
}

#[test]
fn a_decimal_key_gets_a_decimal_value() {
    let line = "balance FILE --tune twin.cooldown=1..5 --target 25 --battles 300 --format json";
    let answer = sim_on_toml(TWINS, line).json();
    assert!((1.001..1.6).contains(&answer["value"].as_f64().unwrap()), "{answer:#}");
}

#[test]
fn a_jump_past_the_target_is_named_and_found_in_few_battles() {
    let answer = balance("--tune sniper.power=1..1000");
    assert_eq!([&answer["value"], &answer["neighbour"]["value"]], [6, 7]);
    assert_says(
        answer["headline"].as_str().unwrap(),
        &["sniper.power=6", "the score jumps", "at 7"],
    );
    assert!(answer["battles"].as_u64().unwrap() < 10_000);
}

#[test]
fn the_answer_is_measured_on_fresh_seeds_by_the_command_that_it_ends_with() {
    let scenario = sim("scenarios sniper").text();
    let line =
        "balance FILE --tune raiders.count=1..30 --team blue --target 75 --battles 200 --seed 7";
    let answer = sim_on_toml(&scenario, &format!("{line} --format json")).json();
    let batch = follow(&scenario, &answer).json()["rows"][0].take();
    assert_eq!([&batch["setting"], &batch["seed"]], [&json!([7]), &json!(207)]);
    assert_eq!(batch["teams"][0]["score"], answer["score"]);
}

#[test]
fn the_interval_of_the_answer_covers_the_truth() {
    let sweep =
        sim("batch sniper --vary sniper.power=6,7,8 --battles 5000 --seed 900000 --format json")
            .json();
    let is_covered = |run: &u64| {
        let answer = balance(&format!(
            "--tune sniper.power=4..10 --battles 40 --seed {} --jobs 1",
            run * 80
        ));
        let row = &sweep["rows"][answer["measured_at"].as_u64().unwrap() as usize - 6];
        covers(&answer["score"], row["teams"][0]["score"]["value"].as_f64().unwrap())
    };
    assert!((0..100).filter(is_covered).count() >= 90);
}

#[rstest]
#[case("sniper.power=10..12", "No value of sniper.power from 10 to 12 gives blue an even score")]
#[case("sniper.power=20..9000", "of the 33 tried")]
fn a_range_with_no_answer_has_no_value(#[case] tune: &str, #[case] headline: &str) {
    let answer = balance(&format!("--tune {tune} --battles 100"));
    assert_eq!([&answer["value"], &answer["verdict"]], [&Value::Null, &json!("never")]);
    assert_says(answer["headline"].as_str().unwrap(), &[headline]);
}

/// The trap must come before the runner is past, but after the guard has fallen, in frame 3.
#[test]
fn a_score_that_turns_is_said_to() {
    let scenario =
        "kinds.runner = { hp = 1, power = 0, vision = 1, targets = [], behaviour = ['advance'] }
        kinds.trap = { hp = 1, power = 9, vision = 2, range = 2, movement = 'hold' }
        kinds.guard = { hp = 3, power = 9, vision = 1, range = 1, movement = 'hold' }
        kinds.sapper = { hp = 1, power = 1, vision = 3, range = [3, 3], movement = 'hold' }
        objectives = [{ team = 'red', reach = [15, 0, 15, 0] }]
        units = [
            { kind = 'runner', team = 'red', at = [0, 0], advance = [15, 0] },
            { kind = 'guard', team = 'red', at = [8, 2] },
            { kind = 'sapper', team = 'blue', at = [8, 5] },
            { name = 'ambush', kind = 'trap', team = 'blue', at = [8, 1] },
        ]";
    let answer =
        sim_on_toml(scenario, "balance FILE --tune ambush.arrives=0..30 --format json").json();
    assert_eq!(answer["monotonic"], false);
    assert_says(&answer["notes"].to_string(), &["does not move one way", "also passes the target"]);
}

#[test]
fn battles_in_which_no_one_fights_are_not_fair() {
    let apart = TWINS
        .replace("advance = [8, 4] },\n        {", "at = [0, 0] },\n{")
        .replace("advance = [8, 4]", "area = [12, 0, 15, 7]");
    let answer = sim_on_toml(&apart, "balance FILE --tune twin.power=1..9 --format json").json();
    assert_eq!([&answer["value"], &answer["verdict"]], [&Value::Null, &json!("stalls")]);
    assert_says(answer["notes"][0].as_str().unwrap(), &["Out of sight"]);
}

#[test]
fn an_interval_that_includes_the_target_by_being_wide_is_no_answer() {
    let answer = balance("--tune sniper.power=1..9 --battles 5");
    assert_says(answer["headline"].as_str().unwrap(), &["too few battles to tell"]);
}

#[test]
fn each_setting_gets_its_own_value() {
    let options = "--tune sniper.hp=1..200 --vary sniper.power=4,9 --battles 300";
    let values = balance(options)["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["value"].as_u64().unwrap())
        .collect::<Vec<_>>();
    assert!((31..=37).contains(&values[0]) && (13..=18).contains(&values[1]), "{values:?}");
    let rows = sim(&format!("balance sniper {options} --format csv")).csv();
    assert_eq!([&rows[0][1], &rows[2][1]], ["sniper.hp", &values[1].to_string()]);
}

#[rstest]
#[case("sniper.power=9..3", "is empty")]
#[case("sniper.power=3", "write NAME.KEY=LOW..HIGH")]
#[case("sniper.power=a..b", "not a number")]
#[case("sniper.power=1.5..3", "whole number")]
#[case("sniper.movement=1..3", "cannot be tuned")]
#[case("sniper.pwr=1..3", "did you mean `power`?")]
#[case("sniper.power=1..9999999999", "with sniper.power=9999999999")]
#[case("tank.power=1..9", "tank")]
#[case("sniper.power=1..9 --vary sniper.power=3", "twice")]
#[case("sniper.power=1..9 --team green", "unknown team `green`")]
#[case("sniper.power=1..9 --target 0.5", "write a percentage")]
#[case("sniper.power=1..9", "too large to finish")]
fn a_hopeless_search_is_refused_before_any_battle(#[case] tune: &str, #[case] message: &str) {
    assert_says(
        &sim(&format!("balance sniper --battles 1000000000 --tune {tune}")).error(),
        &[message],
    );
}
