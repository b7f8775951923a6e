//! Dumps as students really have them: in comments, cut off, several at once, with no mine lines.

use rstest::rstest;

use crate::check::{check, differences, sample_frame};
use crate::support::*;

/// A block on a board of one row.
fn block(frame: u32, units: &str, row: &str) -> String {
    let border = format!(" +{}+", "-".repeat(row.len()));
    format!("Frame: {frame}\n\n{units} \n\n{border}\n0|{row}|\n{border}\n\n")
}

fn marines(frame: u32, hp: u32) -> String {
    block(frame, &format!("0(M){hp} 1(M){hp}"), "01  ")
}

fn run(text: &str, options: &str) -> Ran {
    sim_on("pasted.txt", text, &format!("run FILE {options}"))
}

/// Runs the `sim explain` line of a `verdict` on the dump `text`.
fn follow_advice(verdict: &str, text: &str) -> String {
    let line = verdict.lines().find_map(|line| line.split_once(".txt")).expect("it has the line");
    sim_on("pasted.txt", text, &format!("explain FILE {}", line.1.trim_start_matches('\''))).text()
}

#[rstest]
#[case("", "//", "", "")]
#[case("", "\t// ", "", "")]
#[case("", "# ", "", "")]
#[case("/**\n", " * ", "", " */")]
#[case("int x; /* ", "", "", "*/")]
#[case("", "/* ", " */", "")]
#[case("", "", " // why?", "")]
fn a_frame_in_a_comment_is_judged(
    #[case] open: &str,
    #[case] before: &str,
    #[case] after: &str,
    #[case] close: &str,
) {
    let commented = |text: String| {
        let lines: Vec<_> = text
            .trim_end()
            .lines()
            .map(|it| format!("{before}{it}{}", if it.is_empty() { "" } else { after }))
            .collect();
        format!("{open}{}{close}\n", lines.join("\n"))
    };
    let wrong = marines(0, 35) + &commented(marines(1, 30));
    assert_says(&differences(check(&wrong, "")), &["has 30 HP, but should have 29"]);
    let right = commented(sample_frame(0)) + &commented(sample_frame(1));
    assert_says(&check(&right, "").text(), &["1 right, 0 wrong."]);
}

#[rstest]
fn a_destroyer_may_have_any_hp(#[values(2, 100, 1_000_001, i32::MAX)] hp: i32) {
    let frames = |left: i32| {
        block(0, &format!("0(M)35 1(D){hp}"), "01  ")
            + &block(1, &format!("0(M)XX 1(D){left}"), " 1  ")
    };
    assert_says(&check(&frames(hp - 1), "").text(), &["is right", "this project's"]);
    assert_says(&differences(check(&frames(hp), "")), &["is wrong", "this project's"]);
    assert_says(&run(&frames(hp), "--format classic").text(), &[&format!("1(D){:02}", hp - 1)]);
}

#[test]
fn each_battle_is_judged_by_its_own_start_and_mine_lines() {
    let text = dump("mine-under-turret.txt") + &dump("stacked-mines.txt");
    let verdict = differences(check(&text, ""));
    assert_says(&verdict, &["Battle 1", "turret 8", "Battle 2 (from line 78)", "2 right, 2 wrong"]);
    let second = verdict.split_once("Battle 2").unwrap().1;
    assert_says(&follow_advice(second, &text), &["Frame 3: mine 7", "dead"]);
    assert_says(&run(&text, "").text(), &["the first of 2 battles", "--line"]);
}

#[test]
fn the_same_units_in_other_places_are_another_battle() {
    let apart = |frame| block(frame, "0(M)35 1(M)35", "0  1");
    let text = marines(0, 35) + &marines(1, 29) + &apart(0) + &apart(1);
    assert_says(&check(&text, "").text(), &["Battle 2", "2 right, 0 wrong"]);
}

#[test]
fn a_scenario_for_one_battle_leaves_the_others_their_own_start() {
    let text = dump("first-contact.out") + &marines(0, 35) + &marines(1, 29);
    assert_says(&check(&text, "--scenario first-contact").text(), &["10 right, 0 wrong"]);
}

#[test]
fn a_mine_line_above_the_battle_is_not_its_own() {
    let text = format!("It looks like this:\n[1] # steps: 3\n{}", marines(0, 35));
    assert_says(&run(&text, "").text(), &["Draw"]);
    assert_says(&check(&text, "").text(), &["Line 2 sets a mine, but was passed over"]);
}

#[rstest]
#[case::cut_in_the_board(|block: &str| block[..block.len() / 2].to_owned())]
#[case::cut_in_the_units(|block: &str| block[..20].to_owned())]
#[case::cut_in_the_heading(|_: &str| "Frame:".to_owned())]
#[case::a_debug_line(|block: &str| block.replace("3|", "tank thinks\n3|"))]
#[case::no_number(|block: &str| block.replace(": 2", ": two"))]
#[case::no_heading(|block: &str| block.replace("Frame: 2", ""))]
#[case::a_string_literal(|block: &str| block.lines().map(|it| format!("+ \"{it}\\n\"\n")).collect())]
fn a_damaged_block_is_an_error_beside_the_other_verdicts(#[case] damage: fn(&str) -> String) {
    let text = [sample_frame(0), sample_frame(1), damage(&sample_frame(2)) + "\n", sample_frame(3)]
        .concat();
    let ran = check(&text, "");
    let story =
        ["Frame 1", "is right", "cannot be read", "Frame 3", "is right", "1 other block could not"];
    assert_says(&ran.output, &story);
    assert_says(&ran.result.unwrap_err().to_string(), &["pasted.txt:"]);
    let also_wrong = text.replacen("3(T)73", "3(T)74", 1);
    assert_says(&differences(check(&also_wrong, "")), &["is wrong", "cannot be read"]);
}

#[test]
fn talk_between_the_blocks_changes_no_verdict() {
    let text = sample_frame(0) + "now at frame: 1\n" + &sample_frame(1).replace("3-4", "done\n3-4");
    assert_says(&check(&text, "").text(), &["is right", "Passed over", "line 20"]);
}

#[test]
fn output_that_stops_early_is_right_but_not_whole() {
    let crashed = (0..3).map(sample_frame).collect::<String>() + "java.lang.NullPointerException";
    let story = ["stops at frame 2, before the battle ends", "frame 5", "3 right"];
    assert_says(&check(&crashed, "--scenario first-contact").text(), &story);
    assert!(!check(&dump("first-contact.out"), "").text().contains("stops"));
}

#[test]
fn an_early_mistake_is_told_once() {
    let text = marines(0, 35) + &marines(1, 30) + &marines(2, 24) + &marines(3, 18);
    let verdict = differences(check(&text, ""));
    assert_eq!(verdict.matches("hits marine 0").count(), 1, "{verdict}");
    assert_says(&verdict, &["Frame 3", "is wrong: marine 0 and marine 1.", "--frame 1 --unit 0"]);
    assert_says(&follow_advice(&verdict, &text), &["Frame 1: marine 0", "29 of 35"]);
}

/// Frames 0 to `last` of a tank that patrols over a mine, with no line for the mine.
fn patrol(steps: u32, last: u32) -> String {
    let start = block(0, "0(T)85 1(N)01", "0 1 ") + &format!("[1] # steps: {steps}");
    run(&start, &format!("--format classic --frames {last}")).text()
}

#[test]
fn a_mine_with_no_line_gets_the_steps_that_its_frames_imply() {
    let text = patrol(3, 12);
    assert_says(&check(&text, "").text(), &["Assumed", "mine 1: steps 3\n", "12 right"]);
    assert_eq!(run(&text, "--format classic --frames 30").text(), patrol(3, 30));
    assert_says(&run(&text, "").text(), &["Assumed from the dump's frames for mine 1: steps 3."]);
}

#[test]
fn a_mine_that_has_not_gone_off_settles_only_the_frames_shown() {
    let text = patrol(9, 5);
    assert_says(&check(&text, "").text(), &["mine 1: steps 3 or more", "5 right"]);
    assert_eq!(run(&text, "--format classic --frames 5").text(), text);
    let story = ["mine 1 has no line", "do not settle", "--scenario"];
    assert_says(&run(&text, "--frames 30").error(), &story);
}

#[test]
fn run_names_every_mine_that_lacks_a_line() {
    let text = block(0, "0(T)85 1(N)01 2(A)01 3(N)01", "0123") + "[3] # steps: 1";
    let story =
        ["mine 1 and smart-mine 2 have no line", "[2] # steps: 1, # enemies: 1", "--scenario"];
    assert_says(&run(&text, "").error(), &story);
}

#[test]
fn a_mine_that_no_values_explain_is_the_finding() {
    let text = block(0, "0(M)35 1(N)01", "0  1") + &block(1, "0(M)35 1(N)XX", "0   ");
    let verdict = differences(check(&text, ""));
    assert_says(&verdict, &["mine 1 is dead, but should be on (3, 0)", "No values of `steps`"]);
    assert_says(&follow_advice(&verdict, &text), &["Frame 1: mine 1", "Assumed"]);
}

#[test]
fn a_program_that_was_run_again_may_have_had_other_settings() {
    let verdict = check(&(patrol(1, 8) + &patrol(2, 8)), "").text();
    assert_says(&verdict, &["steps 1\n", "Battle 2", "steps 2\n", "16 right, 0 wrong"]);
}

#[rstest]
fn the_frames_of_any_battle_pass_without_its_mine_lines(#[values(1, 5)] every: usize) {
    let scenario = "board = { width = 8, height = 4 }
        units = [
            { kind = ['marine', 'tank', 'tank', 'wraith', 'turret'], count = 7 },
            { kind = 'mine', count = 4, steps = [1, 2, 3, 4] },
            { kind = 'smart-mine', count = 5, steps = [1, 2, 3, 4], enemies = [1, 2, 3] },
        ]";
    for seed in 0..100 {
        let line = format!("run FILE --seed {seed} --frames 20 --format classic");
        let frames = sim_on_toml(scenario, &line).text();
        let shown = frames.split("Frame:").skip(1).step_by(every).map(|it| format!("Frame:{it}"));
        let shown: String = shown.collect();
        assert_says(&check(&shown, "").text(), &[", 0 wrong."]);
        let replayed = run(&shown, "--frames 20 --format classic");
        if every == 1 || replayed.result.is_ok() {
            assert_eq!(replayed.text(), frames, "seed {seed}");
        }
    }
}
