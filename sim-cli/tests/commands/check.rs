//! `sim check`.

use rstest::rstest;
use sim_cli::Status;

use crate::support::*;

pub(crate) fn check(text: &str, options: &str) -> Ran {
    sim_on("pasted.txt", text, &format!("check FILE {options}"))
}

#[track_caller]
pub(crate) fn differences(ran: Ran) -> String {
    assert_eq!(ran.result.unwrap(), Status::Differs);
    ran.output
}

/// One frame of the sample battle, as it should be printed.
pub(crate) fn sample_frame(frame: u32) -> String {
    let frames = dump("first-contact.out");
    format!("Frame:{}", frames.split("Frame:").nth(frame as usize + 1).unwrap())
}

#[test]
fn the_student_learns_that_the_turret_should_have_set_off_the_mine() {
    let expected = "\
Frame 1 (line 33) is right.
Frame 1 (line 56) is wrong.
  mine 6 has 1 HP, but should be dead
    frame 1: smart-mine C hits mine 6 for 1 (splash at distance 1: power 15 x 1/2 = 7, but it had only 1 HP)
    frame 1: mine 6 dies on (11, 0)
  turret 8 has 99 HP, but should have 84
    frame 1: smart-mine C hits turret 8 for 15 (power 15)
  smart-mine C has 1 HP, but should be dead
    frame 1: turret 8 is standing on smart-mine C, which counts as a step
    frame 1: smart-mine C goes off on (10, 0)
    frame 1: smart-mine C dies on (10, 0)
To see why: sim explain tests/dumps/mine-under-turret.txt --frame 1 --unit 6
2 blocks checked: 1 right, 1 wrong.
";
    assert_eq!(differences(sim("check tests/dumps/mine-under-turret.txt")), expected);
}

#[test]
fn a_cause_in_an_earlier_frame_is_shown() {
    let story =
        ["is wrong", "mine 7 has 1 HP", "frame 1: mine C is standing on mine 7", "is right"];
    assert_says(&differences(check(&dump("stacked-mines.txt"), "")), &story);
}

#[rstest]
#[case("crowded-corner.txt", "", "1 block checked: 1 right")]
#[case("late-detection.txt", "", "There is only frame 0")]
#[case("late-detection.out", "--scenario late-detection", "9 blocks checked: 9 right")]
fn a_dump_with_nothing_wrong_passes(#[case] name: &str, #[case] options: &str, #[case] end: &str) {
    assert_says(&check(&dump(name), options).text(), &[end]);
}

#[test]
fn what_run_prints_passes_for_that_seed_only() {
    let frames = sim("run free-for-all --seed 9 --format classic").text();
    assert_says(&check(&frames, "--scenario free-for-all --seed 9").text(), &[", 0 wrong"]);
    assert_says(&differences(check(&frames, "--scenario free-for-all")), &[": 0 right"]);
}

#[rstest]
#[case::place("4|1 3 ", "4| 13 ", &["marine 1 is on (1, 4), but should be on (0, 4)", "moves from (0, 5)"])]
#[case::hp("3(T)73", "3(T)79", &["tank 3 has 79 HP, but should have 73", "doubled by siege"])]
#[case::dead("2(U)99", "2(U)XX", &["turret 2 is dead, but should be on (5, 6)", "nothing has moved it"])]
#[case::symbol("5(W)", "5(M)", &["wraith 5 has the symbol 'M'"])]
#[case::no_stack("3-4", "", &["marine 4 is missing from the board"])]
fn each_sort_of_slip_is_named(#[case] right: &str, #[case] wrong: &str, #[case] story: &[&str]) {
    let block = sample_frame(1).replace(right, wrong);
    assert_says(&differences(check(&block, "--scenario first-contact")), story);
}

#[test]
fn blocks_may_come_in_any_order_and_later_events_explain_nothing() {
    let blocks = sample_frame(8) + &sample_frame(1).replace("1(M)35", "1(M)34");
    let verdict = differences(check(&blocks, "--scenario first-contact"));
    assert_says(&verdict, &["Frame 8 (line 1) is right", "Frame 1", "is wrong", "frame 1:"]);
    assert!(!verdict.contains("frame 2:"), "{verdict}");
}

#[rstest]
#[case::no_blocks("hello".to_owned(), "", "--format classic")]
#[case::no_start(sample_frame(1), "", "give --scenario")]
#[case::far_frame(sample_frame(1).replace(": 1", ": 99999999999"), "--scenario first-contact", "--max-frames")]
#[case::big_scenario(sample_frame(1), "--scenario grand-melee", "fits 16 units")]
fn what_cannot_be_checked_is_an_error(
    #[case] text: String,
    #[case] options: &str,
    #[case] help: &str,
) {
    assert_says(&check(&text, options).error(), &[help]);
}

#[rstest]
#[case::hp_below_zero(5, "3(T)XX", "3(T)-3", "tank 3 has -3 HP, but should be dead")]
#[case::on_two_tiles(1, "0|  ", "0|5 ", "unit 5 is on both (0, 0) and (2, 6)")]
#[case::a_stale_stack(1, "3-4", "4-3", "this stack starts with 4, which is not on the board")]
fn an_impossible_frame_is_a_mistake_like_any_other(
    #[case] frame: u32,
    #[case] right: &str,
    #[case] wrong: &str,
    #[case] says: &str,
) {
    let text = sample_frame(frame).replacen(right, wrong, 1) + &sample_frame(6);
    let report = differences(check(&text, "--scenario first-contact"));
    assert_says(&report, &[says, "1 right, 1 wrong"]);
}

#[test]
fn a_team_battle_without_its_scenario_gets_a_hint() {
    let text = sim("run skirmish --format classic --frames 3").text();
    assert_says(&differences(check(&text, "")), &["give --scenario", "0 right, 3 wrong"]);
}
