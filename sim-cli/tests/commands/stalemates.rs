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
            { kind = 'marine', count = 21000, area = [0, 0, 300, 199], team = 'red' },
            { kind = 'marine', at = [399, 0] },
        ]";
    let report = sim_on_toml(scenario, "run FILE").text();
    assert_says(&report, &["Out of sight"]);
    assert!(!report.contains("advance"), "{report}");
}
