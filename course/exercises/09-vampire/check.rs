use exercises::battle;
use sim_core::{Layers, Stats, TeamId, UnitId, Weapon};
use sim_units::{Chain, Kind, Recruit, Registry};

use super::Vampire;

/// Everyone's HP after two frames. Each unit is a kind, its x and its starting HP. The vampires
/// are one team, have 30 HP at most and bite their own tile for 7. The others are a second team.
fn hp_after_two_frames(units: &[(&str, i32, u32)]) -> Vec<u32> {
    let stats = Stats { weapon: Some(Weapon::new(7, 0, Layers::BOTH)), ..Stats::new('V', 30) };
    let vampire = Kind::new("vampire", stats, |fighter| Vampire { fighter });
    let mut kinds = Registry::built_in();
    kinds.register(vampire.attacking(Chain::new())).unwrap();

    let mut battle = battle(units.iter().map(|&(kind, x, hp)| {
        let team = Some(TeamId((kind == "vampire").into()));
        kinds.find(kind).unwrap().build(&Recruit { team, hp: Some(hp), ..Recruit::at([x, 0]) })
    }));
    battle.update();
    battle.update();
    (0..battle.spawned()).map(|id| battle.unit(UnitId(id)).map_or(0, |unit| unit.hp)).collect()
}

#[test]
fn it_regains_half_rounded_down() {
    assert_eq!(hp_after_two_frames(&[("vampire", 0, 10), ("turret", 0, 99)]), [16, 85]);
}

#[test]
fn all_its_hits_add_up_first() {
    let units = [("vampire", 0, 10), ("turret", 0, 99), ("turret", 0, 99)];
    assert_eq!(hp_after_two_frames(&units), [24, 85, 85]);
}

#[test]
fn each_feeds_on_its_own_bites() {
    let units = [("vampire", 0, 10), ("vampire", 9, 10), ("turret", 9, 99)];
    assert_eq!(hp_after_two_frames(&units), [10, 16, 85]);
}

#[test]
fn no_one_else_is_healed() {
    assert_eq!(hp_after_two_frames(&[("vampire", 0, 20), ("marine", 0, 35)]), [14, 21]);
}

#[test]
fn the_dead_stay_dead() {
    assert_eq!(hp_after_two_frames(&[("vampire", 0, 6), ("marine", 0, 35)]), [0, 28]);
}

#[test]
fn it_never_goes_above_its_maximum() {
    assert_eq!(hp_after_two_frames(&[("vampire", 0, 29), ("turret", 0, 99)]), [30, 85]);
}
