use exercises::{HERO, battle, built_in};
use sim_core::{Event, SimulationManager, TeamId, Unit};
use sim_units::Recruit;

use super::Veiled;

const TEAM: Option<TeamId> = Some(TeamId(0));

/// The hero with a hurt turret nearby, and an enemy marine that walks up to it.
fn skirmish(hero: Box<dyn Unit>) -> SimulationManager {
    battle([
        hero,
        built_in("turret", Recruit { team: TEAM, hp: Some(90), ..Recruit::at([0, 3]) }),
        built_in("marine", Recruit { advance: Some([2, 0].into()), ..Recruit::at([7, 0]) }),
    ])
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

fn compare_bare_and_veiled(kind: &str) {
    let hero = built_in(kind, Recruit { team: TEAM, ..Recruit::at([2, 0]) });
    let (mut bare, mut veiled) = (skirmish(hero.clone()), skirmish(Box::new(Veiled(hero))));
    for frame in 1..=5 {
        assert_eq!(veiled.status(HERO), bare.status(HERO), "its status before frame {frame}");
        let (bare_damage, bare_events) = play_frame(&mut bare);
        let (damage, events) = play_frame(&mut veiled);
        assert_eq!(events, bare_events, "the events of frame {frame}, veiled and bare");
        assert_eq!(damage, bare_damage / 2, "the damage that it takes in frame {frame}");
    }
}

#[test]
fn a_veiled_marine_still_chases_and_shoots() {
    compare_bare_and_veiled("marine");
}

#[test]
fn a_veiled_tank_still_sieges_and_has_its_damage_doubled() {
    compare_bare_and_veiled("tank");
}

#[test]
fn a_veiled_wraith_still_spends_its_shield() {
    compare_bare_and_veiled("wraith");
}

#[test]
fn a_veiled_mine_still_dies_of_its_own_blast() {
    compare_bare_and_veiled("mine");
}

#[test]
fn a_veiled_medic_still_signs_up_when_it_is_spawned() {
    compare_bare_and_veiled("medic");
}
