use rstest::rstest;
use sim_core::{Board, Event, SimulationManager, TeamId, Unit, UnitId};
use sim_units::{Recruit, Registry};

use super::Veiled;

const HERO: UnitId = UnitId(0);

/// A unit of `kind` with a hurt turret beside it, and an enemy marine that walks up to it.
fn battle(kind: &str, dress: fn(Box<dyn Unit>) -> Box<dyn Unit>) -> SimulationManager {
    let kinds = Registry::built_in();
    let build = |name, recruit| kinds.find(name).unwrap().build(&recruit);
    let team = Some(TeamId(0));
    let mut battle = SimulationManager::new(Board::CLASSIC);
    for unit in [
        dress(build(kind, Recruit { team, ..Recruit::at([2, 0]) })),
        build("turret", Recruit { team, hp: Some(90), ..Recruit::at([0, 3]) }),
        build("marine", Recruit { advance: Some([2, 0].into()), ..Recruit::at([7, 0]) }),
    ] {
        battle.spawn(unit).unwrap();
    }
    battle
}

#[rstest]
fn a_veil_halves_the_damage_and_changes_nothing_else(
    #[values("marine", "tank", "wraith", "mine", "medic")] kind: &str,
) {
    let mut bare = battle(kind, |unit| unit);
    let mut veiled = battle(kind, |unit| Box::new(Veiled(unit)));
    for _ in 0..5 {
        assert_eq!(veiled.status(HERO), bare.status(HERO));
        let [(bare_damage, bare_events), (damage, events)] =
            [&mut bare, &mut veiled].map(play_frame);
        assert_eq!(events, bare_events);
        assert_eq!(damage, bare_damage / 2);
    }
}

/// The damage that the hero takes, and everything else that happens.
fn play_frame(battle: &mut SimulationManager) -> (u32, Vec<Event>) {
    let (mut taken, mut events) = (0, Vec::new());
    battle.update_with(&mut events);
    events.retain(|event| match *event {
        Event::Hit { hit, damage, .. } if hit.victim == HERO => {
            taken += damage;
            false
        }
        _ => true,
    });
    (taken, events)
}
