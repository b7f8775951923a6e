use exercises::{battle, built_in, hero_losses};
use sim_core::{Body, Stats, TeamId, Unit};
use sim_units::Recruit;

use super::Crystal;

fn crystal() -> Box<dyn Unit> {
    Box::new(Crystal::new(Body::new(Stats::new('C', 90), [4, 4])))
}

/// It hits for 6, once it is beside the crystal.
fn marine(tile: [i32; 2]) -> Box<dyn Unit> {
    built_in("marine", Recruit { team: Some(TeamId(0)), ..Recruit::at(tile) })
}

#[test]
fn each_hit_costs_more_than_the_last() {
    let mut battle = battle([crystal(), marine([5, 4])]);
    assert_eq!(hero_losses(&mut battle), [6, 7, 8]);
}

#[test]
fn two_hits_in_one_frame_make_one_crack() {
    let mut battle = battle([crystal(), marine([5, 4]), marine([3, 4])]);
    assert_eq!(hero_losses(&mut battle), [6 + 6, 7 + 7, 8 + 8]);
}

#[test]
fn a_frame_with_no_hit_makes_none() {
    let mut battle = battle([crystal(), marine([6, 4])]);
    assert_eq!(hero_losses(&mut battle), [0, 6, 7]);
}
