//! `sim price`.

use approx::assert_relative_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

/// Each does double damage to the next, and they are otherwise alike.
const CIRCLE: &str = "kinds.rock = { base = 'marine', bonus = { scissors = 6 }, cost = 30 }
    kinds.scissors = { base = 'marine', bonus = { paper = 6 }, cost = 100 }
    kinds.paper = { base = 'marine', bonus = { rock = 6 }, cost = 100 }";

fn price(roster: &str, options: &str) -> Value {
    sim_on_toml(roster, &format!("price --scenario FILE --battles 60 {options} --format json"))
        .json()
}

fn value(estimate: &Value) -> f64 {
    estimate["value"].as_f64().unwrap()
}

#[test]
fn a_kind_is_worth_one_of_its_twin() {
    let report = price("kinds.twin.base = 'marine'", "marine twin");
    assert_eq!(report["exchanges"][0]["ratio"]["value"], 1.0);
    assert_eq!([0, 1].map(|at| value(&report["prices"][at]["price"])), [100.0; 2]);
    assert_eq!(report["counters"], json!([]));
    assert_eq!(
        report["paste"],
        "[kinds.marine]\nbase = \"marine\"\ncost = 100\n[kinds.twin]\ncost = 100\n"
    );
}

#[test]
fn a_wrong_cost_is_named_and_a_circle_of_counters_is_found() {
    let report = price(CIRCLE, "rock scissors paper");
    let verdicts = [0, 1, 2].map(|at| &report["prices"][at]["verdict"]);
    assert_eq!(verdicts, ["too-cheap", "fair", "fair"]);
    assert_relative_eq!(value(&report["prices"][0]["price"]), 100.0, max_relative = 0.03);
    assert_eq!(report["cycles"], json!([["rock", "scissors", "paper"]]));
    assert_eq!(
        [&report["beats_all"], &report["at_cost"]["beats_all"]],
        [&Value::Null, &json!("rock")]
    );
    assert!(value(&follow(CIRCLE, &report).json()["teams"][0]["score"]) > 0.9);
}

#[test]
fn each_exchange_is_given_both_ways() {
    let exchanges = price(CIRCLE, "rock paper")["exchanges"].take();
    assert_eq!([&exchanges[0]["kind"], &exchanges[1]["kind"]], ["rock", "paper"]);
    assert_relative_eq!(value(&exchanges[0]["ratio"]) * value(&exchanges[1]["ratio"]), 1.0);
}

#[test]
fn at_the_price_that_is_found_a_match_up_is_about_even() {
    let roster = |costs: [f64; 2]| {
        let [weak, strong] = costs.map(f64::round);
        format!(
            "kinds.weak = {{ base = 'marine', cost = {weak} }}\nkinds.strong = {{ base = 'marine', hp = 90, power = 9, cost = {strong} }}"
        )
    };
    let report = price(&roster([100.0; 2]), "weak strong");
    let costs = [0, 1].map(|at| 10.0 * value(&report["prices"][at]["price"]));
    let line = format!(
        "matchup --scenario FILE --budget {} --seed 9000 --format json",
        6.0 * costs[1].round()
    );
    let score = value(&sim_on_toml(&roster(costs), &line).json()["cells"][1]["score"]);
    assert!((0.4..0.6).contains(&score), "{score}");
}

#[test]
fn the_intervals_cover_the_truth() {
    let report = |seed: u64, battles: u64| {
        let line = format!(
            "price marine strong --scenario FILE --count 3 --board 16x8 --seed {seed} --battles {battles} --jobs 1 --format json"
        );
        sim_on_toml("kinds.strong = { base = 'marine', hp = 60 }", &line).json()
    };
    let figures = |report: Value| {
        [report["exchanges"][0]["ratio"].clone(), report["prices"][0]["price"].clone()]
    };
    let truths = figures(report(100_000, 2000)).map(|it| value(&it));
    let is_covered = |run: &u64| {
        figures(report(run * 40, 20)).iter().zip(truths).all(|(it, truth)| covers(it, truth))
    };
    assert!((0..60).filter(is_covered).count() >= 55);
}

#[rstest]
#[case("wraith mine", "cannot-fight")]
#[case("wraith tank", "cannot-be-hurt")]
#[case("medic marine", "cannot-hurt")]
#[case("mine tank", "one-sided")]
#[case("tank mine", "one-sided")]
fn a_pair_that_cannot_fight_has_no_exchange(#[case] kinds: &str, #[case] why: &str) {
    let report = price("", &format!("{kinds} --count 2"));
    let (exchange, price) = (&report["exchanges"][0], &report["prices"][0]["price"]);
    assert_eq!(
        [&exchange["ratio"], &exchange["why_none"], price],
        [&Value::Null, &json!(why), &Value::Null]
    );
}

#[test]
fn a_kind_that_cannot_fight_alone_is_priced_by_what_it_adds_if_it_adds_anything() {
    let roster = "kinds.twin.base = 'marine'
        kinds.healer = { base = 'medic', power = 20 }
        kinds.flag = { hp = 1, power = 0, vision = 1, targets = [], movement = 'hold' }";
    let prices = price(roster, "marine twin healer flag")["prices"].take();
    assert!(prices[2]["escort"].is_string() && ends(&prices[2]["price"])[0] > 0.0, "{prices:#}");
    assert_eq!(prices[3]["price"], Value::Null);
}

#[rstest]
#[case("marine", "only one")]
#[case("--battles 1000000000", "too large to finish")]
#[case("--count 0", "--count")]
#[case("--seed 18446744073709551400", "a lower --seed")]
fn a_hopeless_search_is_refused_before_any_battle(#[case] options: &str, #[case] message: &str) {
    assert_says(&sim(&format!("price {options}")).error(), &[message]);
}
