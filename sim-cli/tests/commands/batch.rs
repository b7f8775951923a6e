//! `sim batch`.

use std::collections::BTreeMap;
use std::sync::Mutex;

use approx::assert_abs_diff_eq;
use rstest::rstest;
use serde_json::{Value, json};
use sim_cli::{Alone, Batch, Crew, InputFormat, Threads};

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
        for measure in ["spawned", "survived", "damage_taken", "shots", "misses"] {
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
    for (before, frame) in frames.iter().zip(&frames[1..]) {
        let events = list(frame, "events");
        let of_type = |name: &'static str| events.iter().filter(move |event| event["type"] == name);
        for unit in list(before, "units") {
            let hits = of_type("hit").filter(|hit| hit["victim"] == unit["id"]);
            let damage: u64 = hits.map(|hit| hit["damage"].as_u64().unwrap()).sum();
            add(format!("{} damage_taken", unit["kind"]), damage.min(unit["hp"].as_u64().unwrap()));
        }
        for attacker in of_type("attacked").map(|attack| &attack["unit"]) {
            let has_landed =
                of_type("hit").chain(of_type("absorbed")).any(|it| it["attacker"] == *attacker);
            add(format!("{} shots", kind(attacker)), 1);
            add(format!("{} misses", kind(attacker)), (!has_landed).into());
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
    assert_eq!(batch["kinds"][0]["kills"], 60);
}

#[test]
fn those_who_kill_together_share_the_hp_and_the_death() {
    let scenario = "units = [
        { kind = 'marine', team = 'a', count = 9, at = [0, 0] },
        { kind = 'wraith', team = 'b', at = [2, 0] },
        { kind = 'turret', team = 'c', hp = 6, at = [1, 0] },
    ]";
    let line = "batch FILE --battles 1 --max-frames 1 --format json";
    let kinds = sim_on_toml(scenario, line).json()["kinds"].take();
    let figures = |at: usize| {
        ["damage_dealt", "kills", "overkill", "damage_taken"]
            .map(|it| kinds[at][it].as_f64().unwrap())
    };
    assert_eq!(
        [0, 1, 2].map(figures),
        [[5.4, 0.9, 48.6, 0.0], [0.6, 0.1, 5.4, 0.0], [0.0, 0.0, 0.0, 6.0]]
    );
}

#[rstest]
fn damage_dealt_and_kills_add_up(
    #[values("grand-melee", "field-hospital", "minefield", "hold-out")] scenario: &str,
) {
    let batch = batch(&format!("{scenario} --battles 3"));
    let sum = |measure: &str| -> f64 {
        batch["kinds"].as_array().unwrap().iter().map(|row| row[measure].as_f64().unwrap()).sum()
    };
    assert!(sum("damage_taken") > 0.0);
    assert_abs_diff_eq!(sum("damage_dealt"), sum("damage_taken"), epsilon = 1e-6);
    assert_abs_diff_eq!(
        sum("kills") + sum("self_destructed"),
        sum("spawned") - sum("survived"),
        epsilon = 1e-6
    );
}

#[rstest]
#[case::before_the_wave(4, 1, 0.0)]
#[case::after_it(5, 2, 0.25)]
fn a_margin_counts_only_those_who_have_arrived(
    #[case] frames: u32,
    #[case] spawned: u32,
    #[case] margin: f64,
) {
    let scenario =
        "kinds.post = { hp = 10, power = 0, vision = 1, targets = [], movement = 'hold' }
        units = [
            { kind = 'post', team = 'a', hp = 5, at = [0, 0] },
            { kind = 'post', team = 'a', at = [0, 1], arrives = 5 },
            { kind = 'post', team = 'b', hp = 5, at = [9, 0] },
        ]";
    let line = format!("batch FILE --battles 1 --max-frames {frames} --format json");
    let team = sim_on_toml(scenario, &line).json()["teams"][0].take();
    assert_eq!(
        [&team["kinds"][0]["spawned"], &team["margin"]["value"]],
        [&json!(spawned), &json!(margin)]
    );
}

#[rstest]
fn the_output_is_the_same_for_any_number_of_jobs(
    #[values(
        "batch skirmish --battles 300",
        "batch sniper --battles 50 --vary sniper.hp=9,30",
        "matchup marine tank --battles 50",
        "balance sniper --battles 100 --tune sniper.hp=1..50 --vary sniper.power=6,9",
        "price marine wraith turret medic --battles 10 --count 3"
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
    let estimates: Vec<_> = (0..200).map(|part| survival(part * 40, 40)).collect();
    assert!(estimates.iter().filter(|it| covers(it, truth)).count() >= 186);
    // Nor is it as wide as if every squad were all alive or all dead.
    assert!(estimates.iter().map(ends).all(|[low, high]| high - low < 0.3));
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
    assert!(!report.contains("%  (") && !report.contains("% ("), "{report}");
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
        let line = format!("batch FILE --battles 5 --seed {seed} --format json");
        ends(&sim_on_toml(sparse, &line).json()["length"]["mean"])[0]
    };
    assert_eq!((0..100).step_by(5).map(low).min_by(f64::total_cmp), Some(0.0));
}

#[test]
fn a_program_gets_the_same_figures_with_no_command_line() {
    let scenario = read(&sim("scenarios skirmish").text(), InputFormat::Toml).unwrap();
    let battles = Batch::new(5, 60).unwrap().with_max_frames(40);
    let expected = batch("skirmish --seed 5 --battles 60 --max-frames 40");
    for crew in [&Alone as &dyn Crew, &Threads::at_most(2).unwrap()] {
        let report = serde_json::to_string(&battles.play(&scenario, crew)).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&report).unwrap(), expected);
    }
}

#[test]
fn a_long_battle_reports_its_frames_and_ends_as_it_would_have() {
    struct Listener(Mutex<Vec<u64>>);
    impl Crew for Listener {
        fn run(&self, _: usize, work: &(dyn Fn() + Sync)) {
            work();
        }
        fn reached(&self, frame: u64) {
            self.0.lock().unwrap().push(frame);
        }
    }
    let text = "board = { width = 400, height = 200 }\nunits = [{ kind = 'marine', count = 5000, area = [0, 0, 300, 199], advance = [0, 0], team = 'a' }, { kind = 'turret', at = [399, 199] }]";
    let (scenario, listener) = (read(text, InputFormat::Toml).unwrap(), Listener(Mutex::default()));
    let report = Batch::new(0, 1).unwrap().with_max_frames(100).play(&scenario, &listener);
    assert_eq!((listener.0.into_inner().unwrap(), report.outcomes.timeout), (vec![40, 80], 1));
}
