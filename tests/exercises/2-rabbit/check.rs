use rstest::rstest;
use sim_core::{Board, Body, Profile, SimulationManager};
use sim_units::{Recruit, Registry};

use super::Rabbit;

#[rstest]
#[case::north([8, 5], [8, 2])]
#[case::east([7, 4], [10, 4])]
#[case::south([8, 3], [8, 6])]
#[case::west([9, 4], [6, 4])]
fn it_runs_until_the_enemy_is_out_of_sight(#[case] enemy: [i32; 2], #[case] refuge: [i32; 2]) {
    let mut battle = SimulationManager::new(Board::CLASSIC);
    let body = Body::new(&Profile { vision: 2, ..Profile::new('r', 5) }, [8, 4]);
    let rabbit = battle.spawn(Box::new(Rabbit { body })).unwrap();
    battle.spawn(Registry::built_in().find("turret").unwrap().build(&Recruit::at(enemy))).unwrap();

    battle.play(20, &mut ());

    assert_eq!(battle.unit(rabbit).unwrap().position, refuge.into());
}
