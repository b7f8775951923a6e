//! `sim batch`.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::*;

fn batch(options: &str) -> Value {
    sim(&format!("batch {options} --format json")).json()
}

/// The counts of a batch that are not 0, by name.
fn counts(batch: &Value) -> BTreeMap<String, u64> {
    let mut counts = BTreeMap::new();
    let mut add = |name: String, count: &Value| counts.insert(name, count.as_u64().unwrap());
    for (outcome, count) in batch["outcomes"].as_object().unwrap() {
        add(outcome.clone(), count);
    }
    for row in batch["kinds"].as_array().unwrap() {
        for measure in ["spawned", "survived", "damage_dealt", "damage_taken", "kills"] {
            add(format!("{} {measure}", row["kind"]), &row[measure]);
        }
    }
    for row in batch["teams"].as_array().unwrap() {
        add(format!("{} wins", row["team"]), &row["wins"]);
    }
    add("length".to_owned(), &batch["length"]["total"]);
    counts.retain(|_, count| *count > 0);
    counts
}

/// The same counts, worked out from the frames of one battle.
fn count_frames(frames: &[Value], counts: &mut BTreeMap<String, u64>) {
    let mut add = |name: String, count: u64| *counts.entry(name).or_default() += count;
    let list = |frame: &Value, key: &str| frame[key].as_array().unwrap().clone();
    let kind = |id: &Value| &frames[0]["units"][id.as_u64().unwrap() as usize]["kind"];
    let last = frames.last().unwrap();
    for (frame, measure) in [(&frames[0], "spawned"), (last, "survived")] {
        list(frame, "units").iter().for_each(|unit| add(format!("{} {measure}", unit["kind"]), 1));
    }
    for events in frames.iter().map(|frame| list(frame, "events")) {
        for hit in events.iter().filter(|event| event["type"] == "hit") {
            let (attacker, victim) = (kind(&hit["attacker"]), kind(&hit["victim"]));
            let died = events.iter().any(|it| it["type"] == "died" && it["unit"] == hit["victim"]);
            add(format!("{attacker} damage_dealt"), hit["damage"].as_u64().unwrap());
            add(format!("{victim} damage_taken"), hit["damage"].as_u64().unwrap());
            add(format!("{attacker} kills"), died.into());
        }
    }
    add(last["outcome"].as_str().unwrap().to_owned(), 1);
    add(format!("{} wins", last["winner"]["team"]), last["winner"]["team"].is_string().into());
    add("length".to_owned(), last["length"].as_u64().unwrap());
    counts.retain(|_, count| *count > 0);
}

#[rstest]
fn battle_i_is_the_run_with_seed_s_plus_i(
    #[values("skirmish", "free-for-all", "sniper", "field-hospital", "skirmish --max-frames 15")]
    scenario: &str,
) {
    let mut expected = BTreeMap::new();
    for seed in 20..45 {
        let frames = sim(&format!("run {scenario} --seed {seed} --format jsonl")).json_lines();
        count_frames(&frames, &mut expected);
    }
    assert_eq!(counts(&batch(&format!("{scenario} --seed 20 --battles 25"))), expected);
}

#[test]
fn kills_are_counted_among_many_teams_on_a_tile() {
    let group = |i| format!("{A_MARINE}team = {}\nat = [0, 0]\n", i % 30);
    let scenario: String = (0..60).map(group).collect();
    let batch = sim_on_toml(&scenario, "batch FILE --battles 1 --format json").json();
    assert_eq!(batch["kinds"][0]["kills"], 60 * 58);
}

#[rstest]
fn the_output_is_the_same_for_any_number_of_jobs(
    #[values(
        "batch skirmish --battles 300",
        "batch sniper --battles 50 --vary sniper.hp=9,30",
        "matchup marine tank --battles 50"
    )]
    line: &str,
    #[values("report", "csv", "json")] format: &str,
) {
    let with_jobs = |jobs| sim(&format!("{line} --format {format} --jobs {jobs}")).text();
    assert_eq!(with_jobs(1), with_jobs(7));
}

#[test]
fn counts_from_separate_ranges_of_seeds_add_up() {
    let mut sum = counts(&batch("skirmish --battles 70"));
    for (name, count) in counts(&batch("skirmish --battles 130 --seed 70")) {
        *sum.entry(name).or_default() += count;
    }
    assert_eq!(sum, counts(&batch("skirmish --battles 200")));
}

#[test]
fn the_seed_named_for_an_outcome_has_that_outcome() {
    let batch = batch("skirmish --battles 300 --max-frames 40");
    for outcome in ["victory", "stalemate", "timeout"] {
        let seed = &batch["example_seeds"][outcome];
        let line = format!("run skirmish --max-frames 40 --seed {seed} --format jsonl");
        assert_eq!(sim(&line).json_lines().last().unwrap()["outcome"], outcome);
    }
}

#[test]
fn a_margin_is_the_difference_in_the_share_of_hp_left() {
    // Blue keeps 130 of its 210 HP, and red has none.
    let teams = &batch("field-hospital --battles 1")["teams"];
    assert_abs_diff_eq!(
        teams[0]["margin"]["value"].as_f64().unwrap(),
        130.0 / 210.0,
        epsilon = 1e-5
    );
    assert_abs_diff_eq!(
        teams[1]["margin"]["value"].as_f64().unwrap(),
        -130.0 / 210.0,
        epsilon = 1e-5
    );
}

/// Snipers live or die as a squad, so an interval that counted each as a trial would be too narrow.
#[test]
fn a_kinds_interval_covers_its_true_survival_in_real_battles() {
    let scenario = sim("scenarios sniper").text().replace("power = 12", "power = 6");
    let survival = |seed, battles| {
        let line = format!("batch FILE --seed {seed} --battles {battles} --jobs 1 --format json");
        sim_on_toml(&scenario, &line).json()["kinds"][1]["survival"].take()
    };
    let truth = survival(0, 8000)["value"].as_f64().unwrap();
    let covers = |part: &u64| {
        let interval = survival(part * 40, 40)["interval"].take();
        let [low, high]: [f64; 2] = serde_json::from_value(interval).unwrap();
        (low..=high).contains(&truth)
    };
    assert_abs_diff_eq!((0..200).filter(covers).count() as f64 / 200.0, 0.95, epsilon = 0.035);
}

#[test]
fn one_battle_is_an_answer_with_wide_intervals() {
    assert_says(
        &sim("batch skirmish --battles 1").text(),
        &["1 battle, seed 0", "100.0% (20.7 to 100.0)"],
    );
    assert_eq!(batch("skirmish --battles 1")["teams"][0]["margin"]["interval"], Value::Null);
}

#[test]
fn a_batch_may_end_on_the_last_seed() {
    let batch = batch(&format!("skirmish --battles 2 --seed {}", u64::MAX - 1));
    assert_eq!([&batch["battles"], &batch["seed"]], [&json!(2), &json!(u64::MAX - 1)]);
}

#[rstest]
#[case("--battles 0", "must be from 1")]
#[case("--battles 1000000001", "the limit of 1,000,000,000")]
#[case("--battles 2 --seed 18446744073709551615", "a lower --seed")]
#[case("--jobs 1025", "1..=1024")]
fn an_impossible_batch_is_refused(#[case] options: &str, #[case] message: &str) {
    assert_says(&sim(&format!("batch skirmish {options}")).error(), &[message]);
}

#[test]
fn with_nothing_random_it_says_so_instead_of_giving_intervals() {
    let report = sim("batch first-contact --battles 5").text();
    assert_says(&report, &["Nothing in this scenario is random", "stalemate 5 100.0% 0"]);
    assert!(!report.contains('('), "{report}");
}

#[test]
fn csv_has_the_figures_of_json() {
    let rows = sim("batch skirmish --battles 40 --format csv").csv();
    let wins = batch("skirmish --battles 40")["teams"][1]["wins"].to_string();
    assert_eq!(rows[0], ["team", "kind", "measure", "value", "low", "high"]);
    assert!(rows.iter().any(|row| row == &["red", "", "wins", &wins, "", ""]), "{rows:?}");
}

#[test]
fn a_length_is_never_less_than_zero() {
    let sparse = "[board]\nwidth = 30\n[[units]]\nkind = 'marine'\ncount = 2";
    let low = |seed| {
        let report =
            sim_on_toml(sparse, &format!("batch FILE --battles 5 --seed {seed} --format json"))
                .json();
        report["length"]["mean"]["interval"][0].as_f64().unwrap()
    };
    assert_eq!((0..100).step_by(5).map(low).min_by(f64::total_cmp), Some(0.0));
}
