//! Medics and shamans.

use rstest::rstest;
use sim_core::{Event, UnitId};

use crate::compare::Pair;
use crate::notation::classic;

/// The HP of one unit after each frame.
fn hp_by_frame<const FRAMES: usize>(units: &str, id: u32) -> [u32; FRAMES] {
    let mut engine = classic(units).engine();
    [(); FRAMES].map(|()| {
        engine.update();
        engine.unit(UnitId(id)).map_or(0, |unit| unit.hp)
    })
}

#[rstest]
#[case::until_it_is_whole("U,0,0 hp=87 H,1,1 |", [92, 97, 99, 99, 99])]
#[case::after_walking_into_range("U,0,0 hp=10 H,0,4 |", [10, 10, 10, 15, 20])]
#[case::from_the_edge_of_detection("U,0,0 hp=10 H,5,0 |", [10, 10, 10, 10, 15])]
#[case::not_from_beyond_it("U,0,0 hp=10 H,6,0 |", [10; 5])]
#[case::in_the_air_too("W,0,0 hp=10 H,1,0 |", [15, 20, 25, 30, 35])]
#[case::without_stacking("U,0,0 hp=10 H,0,0 hp=1 H,1,0 |", [15, 20, 25, 30, 35])]
#[case::never_itself("H,0,0 hp=10 |", [10; 5])]
#[case::never_an_enemy("U,0,0 hp=10 | H,1,0", [10; 5])]
#[case::never_without_a_team("U,0,0 hp=10 H,1,0", [10; 5])]
#[case::never_the_dead("U,0,0 hp=6 H,1,0 hp=60 | M,0,1", [0; 5])]
#[case::in_the_frame_that_it_dies("U,0,0 hp=10 H,1,0 hp=1 | M,2,0", [15, 15, 9, 3, 0])]
fn a_medic_heals(#[case] units: &str, #[case] expected: [u32; 5]) {
    assert_eq!(hp_by_frame(units, 0), expected);
}

/// The marine attacks in frame 1, and is given fury in frame 2. That covers frames 3 to 10, and
/// it is not refreshed, so frame 11 goes without.
#[test]
fn fury_lasts_eight_frames() {
    let hp: [u32; 11] = hp_by_frame("U,0,0 | M,0,1 Z,2,3", 0);
    assert_eq!(hp, [93, 87, 78, 69, 60, 51, 42, 33, 24, 15, 9]);
}

#[rstest]
#[case::the_first_caster("M,0,1 | U,0,0")]
#[case::after_a_medic("M,0,1 H,9,7 | U,0,0")]
#[case::after_another_shaman("M,0,1 Z,9,7 | U,0,0")]
fn a_shaman_that_arrives_between_frames_knows_who_has_just_attacked(#[case] units: &str) {
    let mut pair = Pair::new(&classic(units));
    pair.assert_agree_for(1);
    pair.spawn(&classic("Z,0,2 |").units);
    pair.assert_agree_for(3);
}

/// The twins on (3,3) are hit together, in an order that depends on when the marine joined them.
/// One then serves the turret. Whether the other heals it must not depend on that order.
#[rstest]
#[case::marine_first("M,3,3 | H,3,3 H,3,3 U,2,2 hp=10 H,3,7")]
#[case::marine_last("H,3,3 H,3,3 U,2,2 hp=10 H,3,7 | M,3,3")]
fn the_order_in_which_twin_casters_are_hit_changes_nothing(#[case] units: &str) {
    Pair::new(&classic(units)).assert_agree_for(6);
}

/// Each medic is in need of the other, so both cast on the turret's tile.
#[rstest]
fn spawn_order_does_not_decide_who_is_credited(
    #[values("U,1,1 hp=20 H,1,1 hp=40 H,1,1 hp=50 |", "U,1,1 hp=20 H,1,1 hp=50 H,1,1 hp=40 |")]
    units: &str,
) {
    let (mut engine, mut events) = (classic(units).engine(), Vec::new());
    engine.update_with(&mut events);
    let healer = events.iter().find_map(|event| match event {
        Event::Affected(effect) if effect.target == UnitId(0) => Some(effect.source),
        _ => None,
    });
    assert_eq!(engine.unit(healer.unwrap()).unwrap().hp, 40 + 5);
}
