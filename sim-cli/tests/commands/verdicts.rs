//! A batch's headline and intervals claim only what its battles show.

use rstest::rstest;
use serde_json::Value;

use crate::support::*;

#[rstest]
#[case("sniper --battles 100", "blue wins: it scores 9")]
#[case("sniper --battles 2", "Too close to call: blue scores 100.0% (34.2 to 100.0)")]
#[case("first-contact", "Most battles stall (1,000 of 1,000), so the battles do not show")]
#[case("destroyer", "The most wins go to lone destroyer: 100.0%")]
fn a_batch_opens_with_who_wins_and_how_surely(#[case] options: &str, #[case] opening: &str) {
    let report = sim(&format!("batch {options}")).text();
    assert!(report.starts_with(opening), "{report}");
}

#[rstest]
#[case("skirmish --battles 50 --max-frames 5", "raise --max-frames")]
#[case("first-contact --battles 1", "Circling: marine 1 sees wraith 5")]
fn where_most_battles_stall_it_says_why(#[case] options: &str, #[case] why: &str) {
    assert_says(&sim(&format!("batch {options}")).text(), &["stall", why, "outcome"]);
}

#[test]
fn a_score_counts_a_battle_that_no_one_wins_as_a_half() {
    let batch = sim("batch sniper --battles 200 --max-frames 12 --format json").json();
    let (wins, victories) = (&batch["teams"][0]["wins"], &batch["outcomes"]["victory"]);
    let [wins, victories] = [wins, victories].map(|count| count.as_f64().unwrap());
    assert!(victories < 190.0);
    assert_eq!(batch["teams"][0]["score"]["value"], (wins + (200.0 - victories) / 2.0) / 200.0);
}

/// How often the interval of a small batch covers what a hundred such batches come to together.
fn coverage(scenario: &str, battles: u64, figure: impl Fn(&Value) -> &Value) -> usize {
    let batch = |seed, battles| {
        let line = format!("batch FILE --seed {seed} --battles {battles} --jobs 1 --format json");
        sim_on_toml(scenario, &line).json()
    };
    let truth = figure(&batch(0, 100 * battles))["value"].as_f64().unwrap();
    assert!(truth > 0.0);
    (0..100).filter(|part| covers(figure(&batch(part * battles, battles)), truth)).count()
}

#[test]
fn survival_allows_for_a_wipe_out_that_has_not_been_seen() {
    let scenario = format!(
        "kinds.post = {{ hp = 1, power = 0, vision = 1, targets = [], movement = 'hold' }}
        kinds.gun = {{ hp = 5, power = 1, vision = 1, movement = 'hold' }}
        units = [
            {{ kind = 'post', team = 'blue', count = 20 }},
            {{ kind = ['destroyer'{}], team = 'red' }},
        ]",
        ", 'gun'".repeat(29)
    );
    assert!(coverage(&scenario, 30, |batch| &batch["teams"][0]["kinds"][0]["survival"]) >= 93);
}

#[test]
fn length_allows_for_a_fight_that_has_not_been_seen() {
    let scenario = "board = { width = 100, height = 100 }
        units = [{ kind = 'marine', team = 'a', count = 2 }, { kind = 'marine', team = 'b', count = 2 }]";
    assert!(coverage(scenario, 10, |batch| &batch["length"]["mean"]) >= 93);
}
