use rstest::rstest;
use sim_core::{Board, Layers, SimulationManager, TeamId, Weapon};
use sim_units::{Kind, Recruit, Registry, Stats};

use super::Vampire;

/// Everyone's HP after two frames. Each unit is a kind, its x and its starting HP. The vampires
/// are one team, and bite their own tile for 7; all the others are a second team.
fn hp_after_two_frames(units: &[(&str, i32, u32)]) -> Vec<u32> {
    let weapon = Some(Weapon::new(7, 0, Layers::BOTH));
    let stats = Stats { weapon, ..Stats::new('V', 30) };
    let mut kinds = Registry::built_in();
    kinds
        .register(Kind::new("vampire", stats, |fighter, _| Box::new(Vampire { fighter })))
        .unwrap();

    let mut battle = SimulationManager::new(Board::CLASSIC);
    let spawn = |&(kind, x, hp): &(&str, i32, u32)| {
        let team = Some(TeamId((kind == "vampire").into()));
        let recruit = Recruit { team, hp: Some(hp), ..Recruit::at([x, 0]) };
        battle.spawn(kinds.find(kind).unwrap().build(&recruit)).unwrap()
    };
    let ids: Vec<_> = units.iter().map(spawn).collect();
    battle.update();
    battle.update();
    ids.into_iter().map(|id| battle.unit(id).map_or(0, |unit| unit.hp)).collect()
}

#[rstest]
#[case::half_rounded_down(&[("vampire", 0, 10), ("turret", 0, 99)], &[16, 85])]
#[case::all_its_hits_add_up_first(&[("vampire", 0, 10), ("turret", 0, 99), ("turret", 0, 99)], &[24, 85, 85])]
#[case::each_for_its_own_bites(&[("vampire", 0, 10), ("vampire", 9, 10), ("turret", 9, 99)], &[10, 16, 85])]
#[case::no_one_else_is_healed(&[("vampire", 0, 20), ("marine", 0, 35)], &[14, 21])]
#[case::the_dead_stay_dead(&[("vampire", 0, 6), ("marine", 0, 35)], &[0, 28])]
#[case::never_above_its_maximum(&[("vampire", 0, 29), ("turret", 0, 99)], &[30, 85])]
fn it_feeds_on_its_victims(#[case] units: &[(&str, i32, u32)], #[case] hp: &[u32]) {
    assert_eq!(hp_after_two_frames(units), hp);
}
