//! The battles with known results in `tests/cases`.

use rstest::rstest;
use sim_tests::setup::Setup;

use crate::notation::classic;

const OFFICIAL: &str = include_str!("../../cases/official.tsv");
const RULES: &str = include_str!("../../cases/rules.tsv");

#[rstest]
#[case::first_contact("first-contact")]
#[case::mine_under_turret("mine-under-turret")]
#[case::stacked_mines("stacked-mines")]
#[case::crowded_corner("crowded-corner")]
#[case::late_detection("late-detection")]
fn official(#[case] name: &str) {
    play_row(OFFICIAL, name);
}

#[rstest]
#[case::two_marines_meet_and_die_together("two marines meet and die together")]
#[case::three_marines("three marines")]
#[case::tank_patrol("tank patrol")]
#[case::tank_and_marine_stand_off("tank and marine stand off")]
#[case::marine_inside_the_tanks_ring("marine inside the tank's ring")]
#[case::tank_unsieges_and_patrols("tank unsieges and patrols")]
#[case::wraith_wins_and_flies_home("wraith wins and flies home")]
#[case::air_over_mine_is_a_step("air over mine is a step?")]
#[case::two_units_on_a_mine_count_2_a_frame("two units on a mine count 2 a frame (steps 4)")]
#[case::a_standing_unit_counts_every_frame("a standing unit counts every frame (steps 3)")]
#[case::mine_on_mine_counts("mine on mine counts")]
#[case::smart_mine_both_stepped_on_and_detecting("smart mine both stepped on and detecting")]
#[case::smart_mine_detects_mines("smart mine detects mines?")]
#[case::smart_mine_detection_accumulates("smart mine detection accumulates?")]
#[case::smart_mine_detects_air("smart mine detects air?")]
#[case::smart_mine_detects_before_the_move("smart mine detects before the move")]
#[case::marine_shot_hurts_hidden_mine("marine shot hurts hidden mine (and mine does not explode)")]
#[case::wraith_shot_hurts_hidden_mine("wraith shot hurts hidden mine")]
#[case::wraith_shot_at_air_hurts_ground_and_mine_on_tile(
    "wraith shot at air hurts ground and mine on tile"
)]
#[case::tank_shot_and_splash_hurt_hidden_mines_no_chain(
    "tank shot and splash hurt hidden mines, no chain"
)]
#[case::mine_shot_in_the_frame_it_is_triggered_still_explodes(
    "mine shot in the frame it is triggered still explodes"
)]
#[case::tank_shot_and_splash_vs_air(
    "tank shot and splash vs air (wraiths duel; shields gone in frame 1)"
)]
#[case::unsiege_costs_a_frame("unsiege costs a frame")]
#[case::damage_in_the_unsiege_frame("damage in the unsiege frame (mine blast 10 in frame 7)")]
#[case::damage_in_the_last_sieged_frame("damage in the last sieged frame (mine blast in frame 6)")]
#[case::damage_in_the_sieging_frame("damage in the sieging frame")]
#[case::splash_doubled_after_truncation("splash doubled after truncation (7*2, not 15)")]
#[case::tank_turn_at_east_edge("tank turn at east edge")]
#[case::tank_starts_at_east_edge("tank starts at east edge")]
#[case::tank_turn_at_west_edge("tank turn at west edge")]
#[case::tank_keeps_heading_west_after_a_siege("tank keeps heading west after a siege")]
#[case::tank_ring_n_vs_nne("tank ring: N vs NNE")]
#[case::tank_ring_nnw_last("tank ring: NNW last")]
#[case::tank_ring_nne_vs_nnw("tank ring: NNE vs NNW")]
#[case::chase_north_west_vs_west("chase: (-1,-1) vs (-2,0)")]
#[case::wraith_air_in_sight_ground_in_attack_area("wraith: air in sight, ground in attack area")]
#[case::wraith_chases_far_air_over_near_ground("wraith chases far air over near ground")]
#[case::wraith_shield_lasts_one_frame_all_hits("wraith shield lasts one frame, all hits")]
#[case::turret_shot_hurts_a_ground_unit_on_the_tile("turret shot hurts a ground unit on the tile?")]
#[case::turret_shot_hurts_a_mine_on_the_tile("turret shot hurts a mine on the tile?")]
#[case::tank_shells("tank shells (frames 2,3) spend the shield? first real hit is frame 4")]
#[case::smart_mine_blast_hurts_air_whose_shield_is_spent(
    "smart mine blast hurts air whose shield is spent (frame 2)?"
)]
#[case::chase_north_west_vs_east("chase: (-1,-1) vs (2,0)")]
#[case::destroyer_alone("destroyer: alone")]
#[case::destroyer_kills_all_but_wraith("destroyer: kills all but wraith; wraith in frame 2")]
#[case::destroyer_vs_d("destroyer: vs D")]
#[case::destroyer_hit_by_marine_who_dies_that_frame(
    "destroyer: hit by marine, who dies that frame"
)]
#[case::destroyer_hit_by_two_marines("destroyer: hit by two marines")]
#[case::destroyer_turret_beside_it("destroyer: turret beside it (air?)")]
#[case::destroyer_on_a_mine("destroyer: on a mine (ground?)")]
#[case::destroyer_beside_a_smart_mine("destroyer: beside a smart mine")]
#[case::destroyer_wraith_chases_it("destroyer: wraith chases it (visible?)")]
#[case::destroyer_wraith_beside_it("destroyer: wraith beside it")]
#[case::destroyer_spawned_after_the_marine("destroyer: spawned after the marine")]
fn rule(#[case] name: &str) {
    play_row(RULES, name);
}

#[test]
fn every_row_has_its_case() {
    for [name, ..] in rows(OFFICIAL).chain(rows(RULES)) {
        assert!(include_str!("cases.rs").contains(&format!("{name:?}")), "no case for {name:?}");
    }
}

fn rows(table: &str) -> impl Iterator<Item = [&str; 3]> {
    table.lines().map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn play_row(table: &str, name: &str) {
    let [_, battle, trace] = rows(table).find(|row| row[0] == name).unwrap();
    let (frames, units) = battle.split_once(' ').unwrap();
    let setup = classic(units);
    let (mut engine, mut reference) = (setup.engine(), setup.reference());
    for expected in trace.split('|') {
        engine.update();
        reference.update();
        let in_engine = engine.units().map(|it| (it.id.0, it.position.x, it.position.y, it.hp));
        let in_reference = reference.units.iter().map(|it| (it.id, it.at.x, it.at.y, it.hp));
        assert_eq!(state(&setup, in_engine), expected, "engine, frame {}", engine.frame());
        assert_eq!(state(&setup, in_reference), expected, "reference, frame {}", engine.frame());
    }
    assert_eq!(engine.frame().to_string(), frames);
}

fn state(setup: &Setup, living: impl Iterator<Item = (u32, i32, i32, u32)>) -> String {
    let mut words = vec!["X".to_owned(); setup.units.len()];
    for (id, x, y, hp) in living {
        words[id as usize] = format!("{x},{y},{hp}");
    }
    words.join(" ")
}
