//! How terrain, crowds, clocks, behaviours, waves and objectives are told.

use rstest::rstest;
use serde_json::json;

use crate::support::*;

const KINDS: &str = "
    kinds.gun = { hp = 50, power = 10, vision = 5, range = 3, movement = 'chase' }
    kinds.post = { hp = 50, power = 0, vision = 0, range = 0, movement = 'hold' }
";

fn play(scenario: &str, line: &str) -> Ran {
    sim_on_toml(&format!("{KINDS}{scenario}"), line)
}

fn explain(scenario: &str, frame: u32, unit: u32) -> String {
    play(scenario, &format!("explain FILE --frame {frame} --unit {unit}")).text()
}

fn report(scenario: &str) -> String {
    play(scenario, "run FILE").text()
}

const KITER: &str = "
    frames_per_second = 5
    kinds.kiter = { base = 'gun', cooldown = 2, behaviour = [{ do = 'retreat', reloading = true }, 'attack'] }
    units = [{ kind = 'kiter', at = [5, 5] }, { kind = 'post', at = [6, 5] }]";

#[test]
fn the_rule_that_fired_comes_after_those_that_did_not() {
    let story = [
        "Frame 1 (0.2 s): kiter 0",
        "1 retreat if reloading: no, because it is not reloading",
        "2 attack <- decided",
        "Decided to attack post 1",
        "kiter 0 attacks post 1 on (6, 5)",
    ];
    assert_says(&explain(KITER, 1, 0), &story);
}

#[test]
fn the_countdowns_say_when_the_unit_really_acts_again() {
    let story = [
        "Reload 8 frames (1.6 s) left; it may attack or cast in frame 11",
        "Rest 4 frames (0.8 s) left; it may step in frame 7",
        "Refused kiter 0 does not get to move towards (3, 5): it is resting",
    ];
    assert_says(&explain(KITER, 3, 0), &story);
    assert_says(&explain(KITER, 7, 0), &["kiter 0 moves"]);
    assert_says(&explain(KITER, 11, 0), &["kiter 0 attacks"]);
    assert!(!play(KITER, "run FILE --format jsonl").text().contains("resting"));
}

#[rstest]
#[case("", 1, "for 7 (power 10, less 25% cover = 7)")]
#[case(
    "armour = 9,",
    1,
    "for 1 (power 10, less 25% cover = 7, less 9 armour = 0, but never below 1)"
)]
#[case(
    "armour = 2, tags = ['big'],",
    1,
    "for 9 (power 10 + 5 against big = 15, less 25% cover = 11, less 2 armour = 9)"
)]
#[case(
    "armour = 2, tags = ['big'],",
    2,
    "for 5 (splash at distance 1: power 10 + 5 against big = 15, x 1/2 = 7, less 2 armour = 5)"
)]
fn a_hit_shows_its_whole_sum(#[case] keys: &str, #[case] victim: u32, #[case] sum: &str) {
    let scenario = format!(
        "board.map = '...f.'
        kinds.mortar = {{ base = 'gun', splash = 1, bonus = {{ big = 5 }}, tags = ['big'] }}
        kinds.ox = {{ {keys} base = 'post' }}
        units = [{{ kind = 'mortar', at = [0, 0] }}, {{ kind = 'ox', at = [3, 0] }}, {{ kind = 'ox', at = [4, 0] }}]"
    );
    assert_says(&explain(&scenario, 1, victim), &[sum]);
}

const WALLED: &str = "
    board.map = '..#.f'
    units = [{ kind = 'gun', at = [0, 0] }, { kind = 'post', at = [3, 0] }]";

#[test]
fn a_wall_is_drawn_and_whom_it_hides_is_named() {
    assert_says(
        &explain(WALLED, 1, 0),
        &["no enemy", "Hidden post 1 on (3, 0), behind the wall on (2, 0)"],
    );
    let story = [
        "G . # P f",
        "# wall (blocks ground, sight)",
        "f forest",
        "the terrain hides post 1 from gun 0",
    ];
    assert_says(&report(WALLED), &story);
}

#[test]
fn a_large_map_is_drawn_by_its_commonest_terrain() {
    let map = format!("{}{}\n", ".".repeat(90), "~".repeat(6)).repeat(2);
    let scenario =
        format!("board.map = \"\"\"\n{map}\"\"\"\nunits = [{{ kind = 'gun', at = [0, 0] }}]");
    assert_says(&report(&scenario), &[". . ~ ~ ~\n", "commonest in 2 x 1 tiles"]);
}

#[test]
fn who_took_the_tile_is_named() {
    let scenario = "board.stacking = false
        units = [
            { kind = 'gun', team = 'a', at = [0, 1], advance = [1, 1] },
            { kind = 'gun', team = 'a', at = [1, 0], advance = [1, 1] },
            { kind = 'post', at = [15, 7] },
        ]";
    assert_says(&explain(scenario, 1, 0), &["Refused", "(1, 1): a gun 1 took that tile"]);
    let events = &play(scenario, "run FILE --format jsonl").json_lines()[1]["events"];
    let refusal = json!({ "type": "refused", "unit": 0, "cause": "taken", "by": 1 });
    assert!(events.as_array().unwrap().contains(&refusal), "{events}");
    // Those who stand round their goal have arrived.
    assert_says(&report(scenario), &["Out of sight"]);
}

#[rstest]
#[case(
    "board.map = '...~..........'",
    "",
    "No way there: a gun 0 wants to get to (12, 0), but the terrain"
)]
#[case(
    "board = { map = '..............', stacking = false }",
    "{ kind = 'post', team = 'a', at = [3, 0] }",
    "Blocked: a gun 0 wants to get to (12, 0), but a post 2 is in its way"
)]
fn a_walker_that_is_held_up_is_why_a_battle_stalls(
    #[case] board: &str,
    #[case] extra: &str,
    #[case] why: &str,
) {
    let scenario = format!(
        "{board}
        units = [{{ kind = 'gun', team = 'a', at = [0, 0], advance = [12, 0] }}, {{ kind = 'post', at = [13, 0] }}, {extra}]"
    );
    assert_says(&report(&scenario), &["Stalemate", why]);
}

#[rstest]
#[case("speed = 0", "[15, 0]", "its speed is 0, so the order does nothing")]
#[case("behaviour = ['attack', 'chase']", "[15, 0]", "its behaviour has no `advance`")]
#[case("behaviour = ['wait']", "[1, 0]", "Holding fire: odd 0 sees post 1")]
fn a_kind_that_cannot_do_its_part_is_why_a_battle_stalls(
    #[case] key: &str,
    #[case] at: &str,
    #[case] why: &str,
) {
    let scenario = format!(
        "kinds.odd = {{ base = 'gun', {key} }}
        units = [{{ kind = 'odd', at = [0, 0], advance = [14, 0] }}, {{ kind = 'post', at = {at} }}]"
    );
    assert_says(&report(&scenario), &[why]);
}

const RELIEF: &str = "
    units = [
        { kind = 'gun', name = 'relief', team = 'blue', at = [2, 0], arrives = 3 },
        { kind = 'post', name = 'depot', team = 'red', at = [0, 0] },
    ]
";

#[test]
fn a_late_unit_is_told_from_its_arrival() {
    let story = [
        "2 units",
        "Arriving at 3 s: 1 for blue",
        "blue gun 1 arrives on (2, 0)",
        "Victory for team blue",
        "blue gun 1 relief",
    ];
    assert_says(&report(RELIEF), &story);
    let too_early = play(RELIEF, "explain FILE --frame 2 --unit 1").error();
    assert_says(&too_early, &["arrives at the end of frame 3", "--frame 4"]);
    assert_says(&explain(RELIEF, 3, 1), &["Arrives on (2, 0)", "it acts from frame 4"]);
    assert_says(&explain(RELIEF, 4, 1), &["blue gun 1 hits red post 0"]);
    let lines = play(RELIEF, "run FILE --format jsonl").json_lines();
    assert_eq!(lines[3]["events"], json!([{ "type": "spawned", "unit": 1, "at": [2, 0] }]));
    let timeout = play(RELIEF, "run FILE --max-frames 2").text();
    assert_says(&timeout, &["Out of time", "still ahead, in frame 3"]);
}

#[test]
fn a_crowd_that_arrives_late_is_counted_once_it_has() {
    let crowd = RELIEF.replace("arrives", "count = 30, arrives");
    assert!(!play(&crowd, "run FILE --frames 2").text().contains("blue gun"));
    assert_says(&report(&crowd), &["blue gun relief 30 30"]);
    assert_says(&play(&crowd, "run FILE --format classic").error(), &["has 31 units"]);
}

#[test]
fn classic_frames_list_a_late_unit_from_its_arrival_and_pass_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("frames.txt");
    let frames = play(RELIEF, "run FILE --format classic").text();
    assert_says(&frames, &["Frame: 2\n\n0(P)50 \n", "Frame: 3\n\n0(P)50 1(G)50"]);
    std::fs::write(&path, frames).unwrap();
    let verdict = play(RELIEF, &format!("check {} --scenario FILE", path.display())).text();
    assert_says(&verdict, &["9 right, 0 wrong"]);
}

#[rstest]
#[case(
    "{ team = 'red', survive = 5 }",
    "Victory for team red after 5 frames: it met its objective, to survive for 5 s."
)]
#[case(
    "{ team = 'blue', destroy = 'depot' }",
    "Victory for team blue after 8 frames: it met its objective, to destroy depot."
)]
#[case(
    "{ team = 'red', survive = 3 }, { team = 'blue', reach = [2, 0, 2, 0] }",
    "Draw after 3 frames: objectives were met at once, red's to survive for 3 s and blue's to reach (2, 0)."
)]
fn an_ending_by_objective_names_it(#[case] objectives: &str, #[case] ending: &str) {
    let scenario = format!("{RELIEF}objectives = [{objectives}]");
    assert_says(&report(&scenario), &["Objective for", ending]);
    let lines = play(&scenario, "run FILE --format jsonl").json_lines();
    assert_eq!(lines.last().unwrap()["objectives"][0]["index"], 0);
}
