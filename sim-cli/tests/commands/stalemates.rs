//! What a report says of a stalemate.

use rstest::rstest;

use crate::support::*;

fn report(units: &str) -> String {
    let kinds =
        "kinds.pacifist = { hp = 9, power = 5, vision = 3, targets = 'air', sees = 'ground' }";
    sim_on_toml(&format!("{kinds}\nunits = [{units}]"), "run FILE").text()
}

#[rstest]
#[case::out_of_sight(
    "{ kind = 'marine', at = [0, 0] }, { kind = 'marine', at = [15, 7] }",
    "Out of sight: no survivor sees an enemy",
    [8, 4]
)]
#[case::circling(
    "{ kind = 'marine', at = [0, 0] }, { kind = 'marine', at = [1, 1] }",
    "Circling: marine 0 sees marine 1",
    [8, 4]
)]
#[case::an_enemy_that_cannot_move(
    "{ kind = 'marine', at = [0, 0] }, { kind = 'turret', at = [15, 7] }",
    "Out of sight",
    [15, 7]
)]
fn the_advice_to_advance_ends_the_stalemate(
    #[case] units: &str,
    #[case] reason: &str,
    #[case] tile: [i32; 2],
) {
    let advice = format!("advance = {tile:?}");
    assert_says(&report(units), &["Stalemate with no one hurt", reason, &advice]);
    let followed = report(&units.replace(" }", &format!(", {advice} }}")));
    assert!(!followed.contains("Stalemate"), "{followed}");
}

#[rstest]
#[case::out_of_reach(
    "{ kind = 'tank', at = [0, 0] }, { kind = 'tank', at = [3, 0] }",
    "Out of reach: tank 0 sees tank 1"
)]
#[case::no_weapon_for_it(
    "{ kind = 'turret', at = [0, 0] }, { kind = 'turret', at = [1, 0] }",
    "Cannot target"
)]
#[case::seen_in_vain(
    "{ kind = 'pacifist', at = [0, 0] }, { kind = 'turret', at = [1, 0] }",
    "Cannot target"
)]
#[case::only_a_mine_sees(
    "{ kind = 'smart-mine', at = [0, 0], enemies = 2 }, { kind = 'turret', at = [1, 0] }",
    "Out of sight: only the hidden see an enemy"
)]
#[case::advancing_already(
    "{ kind = 'marine', at = [0, 0], advance = [1, 1] }, { kind = 'turret', at = [15, 7] }",
    "Out of sight"
)]
fn where_advancing_would_not_help_there_is_only_the_reason(
    #[case] units: &str,
    #[case] reason: &str,
) {
    let report = report(units);
    assert_says(&report, &["Stalemate", reason]);
    assert!(!report.contains("advance"), "{report}");
}

#[test]
fn a_crowd_is_not_advised_to_go_past_the_limit_of_pairs() {
    let scenario = "board = { width = 400, height = 200 }
        units = [
            { kind = 'marine', count = 21000, area = [0, 0, 190, 199], team = 'red' },
            { kind = 'marine', count = 21000, area = [209, 0, 399, 199], team = 'blue' },
        ]";
    let report = sim_on_toml(scenario, "run FILE").text();
    assert_says(&report, &["Out of sight"]);
    assert!(!report.contains("advance"), "{report}");
}

#[test]
fn an_order_to_a_kind_that_cannot_move_is_the_cause() {
    let scenario = "kinds.gun = { hp = 50, power = 5, vision = 2, movement = 'hold' }
        units = [
            { kind = 'gun', at = [0, 4], advance = [8, 4] },
            { kind = 'gun', at = [15, 4], advance = [8, 4] },
        ]";
    let story = ["Cannot move: gun 0", "the order does nothing", "movement = \"chase\""];
    assert_says(&sim_on_toml(scenario, "run FILE").text(), &story);
    assert_says(&sim_on_toml(&scenario.replace("hold", "chase"), "run FILE").text(), &["Draw"]);
}

#[rstest]
#[case::never_in_sight("kind = 'tank', at = [0, 7]", 10_000, &["Out of sight: no survivor sees an enemy", "advance"])]
#[case::not_yet("kind = 'marine', at = [2952, 0]", 2_800, &["Out of time", "an enemy before frame 2950", "--max-frames"])]
#[case::on_its_way("kind = 'marine', at = [900, 0], advance = [0, 0]", 100, &["Out of time: the next blow would land in frame 45"])]
fn a_timeout_says_why_nothing_happened(
    #[case] other: &str,
    #[case] limit: u32,
    #[case] story: &[&str],
) {
    let scenario = format!(
        "board = {{ width = 2953, height = 8 }}
        units = [{{ kind = 'tank', at = [0, 0] }}, {{ {other} }}]"
    );
    let report = sim_on_toml(&scenario, &format!("run FILE --max-frames {limit}")).text();
    assert_says(&report, &[&["Timeout"], story].concat());
}

#[test]
fn a_timeout_in_mid_fight_says_so() {
    let report = sim("run first-contact --max-frames 2").text();
    assert_says(&report, &["Timeout", "Out of time: they are still fighting", "--max-frames"]);
}
