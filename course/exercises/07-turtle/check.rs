use exercises::{battle, built_in, hero_losses};
use sim_core::{Body, Outcome, Side, Stats, Unit, UnitId};
use sim_units::Recruit;

use super::{Shell, Turtle};

fn turtle() -> Box<dyn Unit> {
    Box::new(Turtle { body: Body::new(Stats::new('t', 50), [4, 4]), shell: Shell::Out })
}

/// It hits the turtle for 6 in every frame.
fn marine() -> Box<dyn Unit> {
    built_in("marine", Recruit::at([5, 4]))
}

#[test]
fn it_shuts_then_peeks_then_is_out() {
    let mut battle = battle([turtle(), marine()]);
    assert_eq!(hero_losses(&mut battle), [6, 0, 0, 0, 12, 6, 0, 0, 0, 12]);
}

#[test]
fn it_counts_frames_and_not_hits() {
    let mut battle = battle([turtle(), built_in("mine", Recruit::at([4, 4]))]);
    assert_eq!(hero_losses(&mut battle), [10, 0, 0, 0]);
    battle.spawn(marine()).unwrap();
    assert_eq!(hero_losses(&mut battle), [12, 6, 0]);
}

#[test]
fn a_shut_shell_is_not_a_stalemate() {
    let outcome = battle([turtle(), marine()]).play(100, &mut ());
    assert_eq!(outcome, Outcome::Victory(Side::Unit(UnitId(1))));
}
