use sim_core::{Board, Body, Event, Outcome, Profile, Side, SimulationManager, UnitId};
use sim_units::{Recruit, Registry};

use super::Cannon;

/// The turret takes three shots to destroy, and cannot shoot back.
fn bombardment() -> SimulationManager {
    let mut battle = SimulationManager::new(Board::CLASSIC);
    let body = Body::new(&Profile { vision: 4, ..Profile::new('C', 50) }, [0, 0]);
    battle.spawn(Box::new(Cannon::new(body))).unwrap();
    battle.spawn(Registry::built_in().find("turret").unwrap().build(&Recruit::at([4, 0]))).unwrap();
    battle
}

#[test]
fn it_fires_in_every_eleventh_frame() {
    let mut battle = bombardment();
    let fires = |_: &u64| {
        let mut events = Vec::new();
        battle.update_with(&mut events);
        events.iter().any(|event| matches!(event, Event::Attacked(_)))
    };
    assert_eq!((1..=40).filter(fires).collect::<Vec<_>>(), [1, 12, 23]);
}

#[test]
fn reloading_is_not_a_stalemate() {
    let mut battle = bombardment();
    assert_eq!(battle.play(100, &mut ()), Outcome::Victory(Side::Unit(UnitId(0))));
    assert_eq!(battle.frame(), 23);
}
