//! `sim explain`.

use rstest::rstest;

use crate::support::*;

fn explain(scenario: &str, frame: u32, unit: &str) -> Ran {
    sim(&format!("explain {scenario} --frame {frame} --unit {unit}"))
}

#[test]
fn it_tells_what_the_unit_saw_chose_did_and_took() {
    let expected = "\
Frame 2: marine 1

Began      on (0, 4) with 35 of 35 HP
Saw        tank 3 on (2, 4), 73 HP
           marine 4 on (2, 4), 35 HP
           wraith 5 on (2, 6), 80 HP
To attack  in vision: tank 3, marine 4 and wraith 5
           in attack area: no one  <- decided
To chase   in vision: tank 3, marine 4 and wraith 5
           nearest: tank 3 and marine 4
           lowest HP: marine 4  <- decided
Decided    to move towards (2, 4)
Did        marine 1 moves from (0, 4) to (1, 4)
Took       tank 3 hits marine 1 for 4 (splash at distance 1: power 8 x 1/2 = 4)
Ended      on (1, 4) with 31 of 35 HP
";
    assert_eq!(explain("first-contact", 2, "1").text(), expected);
}

#[rstest]
#[case::siege("first-contact", 1, "3", &["becoming sieged", "for 12 (power 6, doubled by siege)"])]
#[case::splash_and_siege("late-detection", 6, "F", &["for 14 (splash at distance 1: power 15 x 1/2 = 7, doubled by siege)"])]
#[case::shield("wraith-raid", 3, "0", &["shield ready", "Took", "whose shield absorbs it (power 6)", "80 of 80 HP; shield spent"])]
#[case::more_than_it_had("mine-under-turret", 1, "6", &["= 7, but it had only 1 HP)", "Ended dead"])]
#[case::lethal("destroyer", 1, "0", &["for 35 (lethal)", "for 1 (power 6, every hit on a destroyer costs 1)"])]
#[case::clockwise("clockwise", 2, "0", &["clockwise: red turret 4 <- decided"])]
#[case::air_first("wraith-raid", 1, "0", &["air first: red wraith 2 <- decided"])]
#[case::a_step("minefield", 3, "3", &["steps: 0 of 2", "Felt blue marine 0 is standing on", "steps: 1 of 2"])]
#[case::the_last_step("minefield", 4, "3", &["steps: 1 of 2", "Felt", "Did red mine 3 goes off"])]
#[case::a_crowd("minefield", 11, "5", &["It sees 3 of the 3", "goes off"])]
#[case::defined_as_data("sniper", 3, "2", &["blue sniper 2", "in attack area", "<- decided", "(power 12)"])]
#[case::medic("field-hospital", 6, "3", &["needs healing", "to cast healing on (7, 3)", ": 5 HP"])]
#[case::healed("field-hospital", 6, "0", &["Took", "Got blue marine 0 gets healing from blue medic 3"])]
#[case::furious("field-hospital", 9, "2", &["for 9 (power 9 [raised from 6])"])]
#[case::after_the_end("destroyer", 5, "0", &["Missed", "was over before this frame. Victory"])]
fn it_gives_the_reasons_and_the_arithmetic(
    #[case] scenario: &str,
    #[case] frame: u32,
    #[case] unit: &str,
    #[case] story: &[&str],
) {
    assert_says(&explain(scenario, frame, unit).text(), story);
}

#[test]
fn it_agrees_with_the_battle_that_run_plays() {
    let frames = sim("run skirmish --seed 5 --frames 12 --format jsonl").json_lines();
    for (frame, line) in (0..).zip(&frames).skip(1) {
        for unit in line["units"].as_array().unwrap() {
            let story = explain("skirmish --seed 5", frame, &unit["id"].to_string()).text();
            let end = format!("Ended on ({}, {}) with {} of", unit["x"], unit["y"], unit["hp"]);
            assert_says(&story, &[&end]);
        }
    }
}

#[test]
fn it_stays_short_in_a_crowd() {
    let crowd = format!("{A_MARINE}count = 500\nat = [1, 1]");
    let story = sim_on_toml(&crowd, "explain FILE --frame 1 --unit 7").text();
    assert!(story.lines().count() < 150, "{story}");
    assert_says(&story, &["Saw", "and 459 more", "Took", "and 459 more"]);
}

#[rstest]
#[case::no_such_unit(1, "6", &["no unit 6", "it has 6 units"])]
#[case::the_opening(0, "1", &["frame 0", "try --frame 1"])]
#[case::dead(30, "3", &["tank 3 died in frame 5", "--frame 5"])]
#[case::too_late(10_001, "1", &["past the limit", "--max-frames"])]
fn a_question_with_no_answer_is_refused(
    #[case] frame: u32,
    #[case] unit: &str,
    #[case] error: &[&str],
) {
    assert_says(&explain("first-contact", frame, unit).error(), error);
}
