//! `sim army`.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

const SIDES: &str = "units = [
    { kind = 'marine', team = 'blue', area = [0, 0, 3, 7], advance = [8, 4] },
    { kind = 'marine', team = 'red', count = 7, area = [12, 0, 15, 7], advance = [8, 4] },
]";

fn small_roster() -> String {
    format!(
        "kinds.grunt = {{ base = 'marine', hp = 20, power = 4, cost = 60 }}
        kinds.brute = {{ base = 'marine', hp = 90, power = 5, cost = 130 }}
        kinds.gunner = {{ base = 'marine', hp = 14, power = 12, range = 2, cost = 110 }}
        {SIDES}"
    )
}

fn army(scenario: &str, options: &str) -> Value {
    sim_on_toml(scenario, &format!("army FILE --team blue {options} --format json")).json()
}

#[test]
fn the_best_army_is_as_good_as_the_best_of_all() {
    let scenario = small_roster();
    let score = |units: String| {
        let line =
            format!("batch FILE --army blue={units} --battles 300 --seed 5000 --format json");
        sim_on_toml(&scenario, &line).json()["teams"][0]["score"]["value"].as_f64().unwrap()
    };
    let all = (0..=4)
        .flat_map(|brutes| (0..=(600 - 130 * brutes) / 110).map(move |gunners| (brutes, gunners)));
    let scores: Vec<_> = all
        .map(|(b, g)| {
            score(format!("brute:{b},gunner:{g},grunt:{}", (600 - 130 * b - 110 * g) / 60))
        })
        .collect();
    let report = army(&scenario, "--budget 600");
    assert_eq!([&report["tried"], &report["exhaustive"]], [&json!(scores.len()), &json!(true)]);
    let units = report["armies"][0]["units"].as_object().unwrap();
    let found = score(
        units.iter().map(|(kind, count)| format!("{kind}:{count}")).collect::<Vec<_>>().join(","),
    );
    assert!(scores.iter().all(|&other| other <= found + 0.05), "{found} among {scores:?}");
}

#[test]
fn the_best_is_measured_on_fresh_seeds_by_the_command_that_it_ends_with() {
    let report = army(&small_roster(), "--budget 600 --battles 100 --seed 50");
    let batch = follow(&small_roster(), &report).json();
    assert_eq!(batch["seed"], 350);
    assert_eq!(batch["teams"][0]["score"]["value"], report["armies"][0]["score"]["value"]);
}

#[test]
fn armies_of_twins_cannot_be_told_apart_and_the_best_is_not_flattered() {
    let twins = format!(
        "kinds.a = {{ base = 'marine', cost = 1 }}\nkinds.b = {{ base = 'marine', cost = 1 }}\n{SIDES}"
    );
    let truth = sim_on_toml(
        &twins,
        "batch FILE --army blue=a:7 --battles 5000 --seed 900000 --format json",
    )
    .json();
    let truth = truth["teams"][0]["score"]["value"].as_f64().unwrap();
    let reports: Vec<_> = (0..12)
        .map(|run| army(&twins, &format!("--budget 7 --battles 60 --seed {}", run * 1000)))
        .collect();
    assert!(reports.iter().filter(|it| covers(&it["armies"][0]["score"], truth)).count() >= 11);
    assert_says(reports[0]["headline"].as_str().unwrap(), &["cannot be told apart from 4 others"]);
}

#[test]
fn among_ten_kinds_and_fifty_units_it_finds_the_one_bargain() {
    let kind = |i| {
        format!(
            "kinds.k{i} = {{ base = 'marine', hp = 6, power = {}, cost = 10 }}\n",
            if i == 7 { 9 } else { 2 }
        )
    };
    let scenario =
        (0..10).map(kind).collect::<String>() + &SIDES.replace("count = 7", "count = 26");
    let report = army(&scenario, "--budget 500 --battles 50");
    assert_eq!([&report["exhaustive"], &report["armies"][0]["cost"]], [&json!(false), &json!(500)]);
    assert!(report["armies"][0]["units"]["k7"].as_u64().unwrap() >= 45, "{report:#}");
}

#[test]
fn no_army_is_larger_than_its_ground() {
    let scenario = format!(
        "board.stacking = false\n{}",
        small_roster().replace("[0, 0, 3, 7]", "[0, 0, 0, 2]")
    );
    let report = army(&scenario, "--budget 600 --battles 200");
    assert_eq!(report["room"], 3);
    assert_says(report["headline"].as_str().unwrap(), &["No army was found that wins"]);
}

#[rstest]
fn the_output_is_the_same_for_any_number_of_jobs(#[values("report", "csv", "html")] format: &str) {
    let scenario = small_roster();
    let with_jobs = |jobs| {
        let line = format!(
            "army FILE --team blue --budget 400 --battles 30 --format {format} --jobs {jobs}"
        );
        // Each run has a folder of its own.
        let text = sim_on_toml(&scenario, &line).text();
        text.split(' ').filter(|word| !word.contains("battle.toml")).collect::<String>()
    };
    assert_eq!(with_jobs(1), with_jobs(5));
}

#[rstest]
#[case("--team blue --budget 59", "a budget of 59 buys nothing")]
#[case("--team blue --budget 18446744073709551615", "too large to finish")]
#[case("--team bleu --budget 600", "did you mean `blue`?")]
#[case("--team blue --budget 600 --kinds grunt,tank", "sim price")]
fn a_hopeless_search_is_refused_before_any_battle(#[case] options: &str, #[case] message: &str) {
    assert_says(&sim_on_toml(&small_roster(), &format!("army FILE {options}")).error(), &[message]);
}

#[test]
fn an_arena_needs_no_units_in_the_file() {
    let line = "run FILE --arena 8x4 --army west=twin:2 --army east=tank:1 --frames 0";
    assert_says(&sim_on_toml("kinds.twin.base = 'marine'", line).text(), &["3 units on 8 x 4"]);
}

#[rstest]
#[case("--army blue", "write TEAM=KIND:COUNT")]
#[case("--army green=tank:1", "unknown team `green`")]
#[case("--army blue=tnak:1", "did you mean `tank`?")]
#[case("--arena 9x9 --army west=tank:1", "no army for `east`")]
#[case("--gap 3", "there is none")]
fn an_army_that_cannot_be_fielded_is_refused(#[case] options: &str, #[case] message: &str) {
    assert_says(&sim(&format!("run skirmish {options}")).error(), &[message]);
}
