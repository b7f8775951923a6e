//! Real rosters on real maps: one small case for each rule, and the battles that a designer expects.

use rstest::rstest;
use serde_json::{Value, json};
use sim_cli::InputFormat::Toml;
use sim_core::{Outcome, Side, TeamId};

use crate::support::*;

const BLUE: Outcome = Outcome::Victory(Side::Team(TeamId(0)));
const RED: Outcome = Outcome::Victory(Side::Team(TeamId(1)));

/// A frame of `run --format jsonl` as a row of a case's trace.
fn state(frame: &Value, units: usize) -> String {
    let mut states = vec!["X".to_owned(); units];
    for unit in frame["units"].as_array().unwrap() {
        states[unit["id"].as_u64().unwrap() as usize] =
            format!("{},{},{}", unit["x"], unit["y"], unit["hp"]);
    }
    states.join(" ")
}

#[test]
fn each_rule_plays_as_an_independent_model_does() {
    for row in include_str!("../cases/tactics.jsonl").lines() {
        let case: Value = serde_json::from_str(row).unwrap();
        let trace: Vec<String> = serde_json::from_value(case["trace"].clone()).unwrap();
        let run = |options: &str| {
            let line = format!("run FILE --format jsonl {options}");
            sim_on("case.json", case["scenario"].to_string(), &line).json_lines()
        };
        let (frames, units) =
            (run(&format!("--frames {}", trace.len())), trace[0].split(' ').count());
        let played: Vec<_> = frames[1..].iter().map(|frame| state(frame, units)).collect();
        assert_eq!(played, trace, "{}", case["name"]);

        if let Some(ending) = case.get("ending") {
            let last = run("").pop().unwrap();
            let winner = last["winner"].get("team").unwrap_or(&last["outcome"]);
            assert_eq!(
                json!({ "frame": last["frame"], "winner": winner }),
                *ending,
                "{}",
                case["name"]
            );
        }
    }
}

fn outcomes(scenario: &str, seeds: u64) -> Vec<Outcome> {
    let scenario = read(scenario, Toml).unwrap();
    (0..seeds).map(|seed| scenario.battle(seed).play(10_000, &mut ())).collect()
}

#[test]
fn four_zealots_hold_a_pass_against_zerglings_who_beat_them_in_the_open() {
    let pass = sim("scenarios the-pass").text();
    assert_eq!(outcomes(&pass, 20), [BLUE; 20]);
    assert_eq!(outcomes(&format!("{pass}\n[terrain.wall]\nblocks = []"), 20), [RED; 20]);
}

#[test]
fn a_stalker_beats_a_zealot_only_if_it_retreats_while_it_reloads() {
    let duel = sim("scenarios hit-and-run").text();
    assert_eq!(outcomes(&duel, 1), [BLUE]);
    let standing: Vec<_> = duel.lines().filter(|line| !line.contains("\"retreat\"")).collect();
    assert_eq!(outcomes(&standing.join("\n"), 1), [RED]);
}

#[rstest]
fn either_side_can_win(#[values("escort", "hold-out", "smac")] name: &str) {
    let outcomes = outcomes(&sim(&format!("scenarios {name}")).text(), 60);
    assert!(outcomes.contains(&BLUE) && outcomes.contains(&RED), "{outcomes:?}");
}

/// The mean share of its HP that blue keeps, less red's, when both advance to the centre.
fn margin(blue: (&str, u32), red: (&str, u32)) -> f64 {
    let army = |(kind, count), team, area| {
        format!(
            "{{ kind = '{kind}', count = {count}, team = '{team}', area = {area}, advance = [16, 8] }}"
        )
    };
    let (blue, red) = (army(blue, "blue", "[4, 4, 9, 11]"), army(red, "red", "[22, 4, 27, 11]"));
    let scenario = format!(
        "include = ['smac']\nboard = {{ width = 32, height = 16, stacking = false }}\nunits = [{blue}, {red}]"
    );
    let report = sim_on_toml(&scenario, "batch FILE --battles 40 --jobs 1 --format json").json();
    report["teams"][0]["margin"]["value"].as_f64().unwrap()
}

/// How many of `kind` bring the margin of `army` to 0, between the two whole counts around it.
fn worth(army: (&str, u32), kind: &str) -> f64 {
    let mut before = 1.0;
    for count in 1.. {
        let after = margin(army, (kind, count));
        if after <= 0.0 {
            return f64::from(count - 1) + before / (before - after);
        }
        before = after;
    }
    unreachable!("enough of any kind win")
}

/// SMAClite (commit 0d6abbe) moves the same units in continuous space, sixteen times a second.
#[test]
fn armies_break_even_where_they_do_in_smaclite() {
    let in_smaclite = [
        (("marine", 12), "marauder", 5.9),
        (("marine", 12), "zealot", 5.8),
        (("marauder", 6), "zergling", 19.1),
        (("zealot", 6), "stalker", 6.3),
        (("stalker", 6), "zergling", 21.6),
    ];
    let here = in_smaclite.map(|(army, kind, _)| worth(army, kind));
    let errors = here.iter().zip(in_smaclite).map(|(here, (.., there))| (here / there - 1.0).abs());
    println!("they break even at {here:.1?}");
    assert!(errors.clone().all(|error| error <= 0.25));
    assert!(errors.sum::<f64>() / 5.0 <= 0.10);
}
