use exercises::{HERO, battle, built_in};
use sim_core::{AttackArea, Body, Event, Layers, SimulationManager, Stats, TeamId, Unit, Weapon};
use sim_units::Recruit;

use super::Hunter;

/// It stands on (4, 4), sees 3 tiles and hits for 10.
fn hunter() -> Box<dyn Unit> {
    let stats = Stats {
        vision: 3,
        weapon: Some(Weapon::new(10, 0, Layers::BOTH)),
        attack_area: AttackArea::ring(0, 3),
        ..Stats::new('H', 50)
    };
    Box::new(Hunter { body: Body::new(stats, [4, 4]), prey: None })
}

fn recruit(tile: [i32; 2], hp: u32) -> Recruit<'static> {
    Recruit { team: Some(TeamId(0)), hp: Some(hp), ..Recruit::at(tile) }
}

/// It can neither move nor hurt the hunter.
fn turret(tile: [i32; 2], hp: u32) -> Box<dyn Unit> {
    built_in("turret", recruit(tile, hp))
}

/// Plays `N` frames, and gives the tile that the hunter attacked in each.
fn shots<const N: usize>(battle: &mut SimulationManager) -> [[i32; 2]; N] {
    std::array::from_fn(|_| {
        let mut events = Vec::new();
        battle.update_with(&mut events);
        let shot = events.iter().find_map(|event| match event {
            Event::Attacked(shot) if shot.attacker == HERO => Some([shot.tile.x, shot.tile.y]),
            _ => None,
        });
        shot.unwrap_or_else(|| panic!("the hunter did not fire: {events:?}"))
    })
}

#[test]
fn it_is_not_distracted_by_a_weaker_enemy() {
    let mut battle = battle([hunter(), turret([6, 4], 50)]);
    assert_eq!(shots(&mut battle), [[6, 4]]);
    battle.spawn(turret([2, 4], 5)).unwrap();
    assert_eq!(shots(&mut battle), [[6, 4], [6, 4]]);
}

#[test]
fn it_does_not_shoot_at_a_corpse() {
    let mut battle = battle([hunter(), turret([6, 4], 20), turret([2, 4], 50)]);
    assert_eq!(shots(&mut battle), [[6, 4], [6, 4], [2, 4]]);
}

#[test]
fn it_follows_its_prey_until_that_is_out_of_sight() {
    let runner =
        built_in("medic", Recruit { advance: Some([15, 4].into()), ..recruit([6, 4], 60) });
    let mut battle = battle([hunter(), runner, turret([2, 4], 99)]);
    assert_eq!(shots(&mut battle), [[6, 4], [7, 4], [2, 4]]);
}
