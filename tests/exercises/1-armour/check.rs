use rstest::rstest;
use sim_core::{Board, Body, Profile, SimulationManager};
use sim_units::{KindSpec, Recruit, Registry};

use super::Bunker;

#[rstest]
#[case::a_heavy_hit(10, 6)]
#[case::one_that_only_just_gets_through(5, 1)]
#[case::one_that_the_armour_would_stop(3, 1)]
fn armour_softens_each_hit(#[case] power: u32, #[case] cost: u32) {
    let mut kinds = Registry::built_in();
    let base = Some("marine".into());
    kinds.define(&[KindSpec { base, power: Some(power), ..KindSpec::named("gunner") }]).unwrap();
    let mut battle = SimulationManager::new(Board::CLASSIC);
    let body = Body::new(&Profile::new('B', 50), [0, 0]);
    let bunker = battle.spawn(Box::new(Bunker { body })).unwrap();
    battle.spawn(kinds.find("gunner").unwrap().build(&Recruit::at([1, 0]))).unwrap();

    battle.update();

    assert_eq!(battle.unit(bunker).unwrap().hp, 50 - cost);
}
