//! Sight, sleep and splash at every radius, against a scan of all the units.

use proptest::prelude::*;
use proptest::sample::select;
use sim_core::{Body, Decision, Event, IntVector2D, Layers, SimulationManager, Stats};
use sim_core::{TeamId, UnitView, Weapon};
use sim_tests::setup::{Recipe, Setup};

use crate::compare::sorted;
use crate::notation::classic;
use crate::probe::Probe;
use crate::random::{Shape, battles, check};

/// A battle, a tile on its board, a radius and some layers.
fn scenes() -> impl Strategy<Value = (Setup, IntVector2D, u8, Layers)> {
    let layers = select(&[Layers::GROUND, Layers::AIR, Layers::BOTH][..]);
    let battles = battles(Shape(1..=80, 1..=80, 150), Recipe::TEAMS);
    let radius = prop_oneof![0..=5_u8, 0..=32_u8];
    (battles, [0..80, 0..80], radius, layers).prop_map(|(setup, [x, y], radius, layers)| {
        let tile = IntVector2D::new(x % setup.field.width, y % setup.field.height);
        (setup, tile, radius, layers)
    })
}

fn body(tile: IntVector2D, vision: u8, sees: Layers) -> Body {
    let stats = Stats { vision, sees: Some(sees), hidden: true, ..Stats::new('?', 1_000_000) };
    Body::new(stats, tile).with_team(Some(TeamId(0)))
}

fn scan(engine: &SimulationManager, tile: IntVector2D, radius: u8, on: Layers) -> Vec<UnitView> {
    let near = |unit: &&UnitView| tile.chebyshev_distance(unit.position) <= radius.into();
    engine.units().filter(near).filter(|unit| on.contains(unit.layer)).copied().collect()
}

/// A sleeper that missed a change would be left with an old picture.
#[test]
fn what_a_sleeper_last_saw_is_what_is_in_its_sight() {
    check(600, scenes(), |(setup, tile, vision, sees)| {
        let mut engine = setup.engine();
        let (probe, sightings) = Probe::new(body(tile, vision, sees), Decision::Wait);
        engine.spawn(probe).unwrap();
        let mut seen = (Vec::new(), Vec::new());
        for frame in 1..=30 {
            let visible = scan(&engine, tile, vision, sees).into_iter().filter(|it| !it.hidden);
            let expected = visible.partition(|unit| unit.team == Some(TeamId(0)));
            engine.update();
            if let Ok(mut sighting) = sightings.try_recv() {
                sighting.allies.sort_by_key(|unit| unit.id);
                sighting.enemies.sort_by_key(|unit| unit.id);
                seen = (sighting.allies, sighting.enemies);
            }
            assert_eq!(seen, expected, "frame {frame}");
        }
    });
}

#[test]
fn a_nearer_look_finds_those_in_sight_that_are_in_range() {
    check(600, scenes(), |(setup, tile, vision, sees)| {
        let mut engine = setup.engine();
        let (probe, sightings) = Probe::new(body(tile, vision, sees), Decision::Wait);
        engine.spawn(probe).unwrap();
        engine.update();
        let sighting = sightings.try_recv().unwrap();
        for (range, found) in (0..).zip(sighting.enemies_by_range) {
            let in_range = |it: &&UnitView| tile.chebyshev_distance(it.position) <= range;
            assert_eq!(found, sighting.enemies.iter().filter(in_range).count(), "range {range}");
        }
    });
}

#[test]
fn splash_reaches_each_enemy_once_even_from_off_the_board() {
    let aside = prop_oneof![Just([0, 0]), [-40..40, -40..40]];
    check(600, (scenes(), aside), |((setup, tile, radius, targets), aside)| {
        let (weapon, aim) = (Weapon::new(33, radius, targets), tile + aside.into());
        let mut engine = setup.engine();
        let mut before: Vec<_> = engine.units().copied().collect();
        let gunner = engine.spawn(Probe::firing(body(tile, 0, targets), weapon, aim)).unwrap();
        let (mut events, mut hits) = (Vec::new(), Vec::new());
        engine.update_with(&mut events);
        for event in events {
            match event {
                Event::Moved { unit, to, .. } => before[unit.index()].position = to,
                Event::Hit { hit, .. } | Event::Absorbed { hit, .. } if hit.attacker == gunner => {
                    hits.push((hit.victim, hit.distance));
                }
                _ => {}
            }
        }
        let enemies = before.iter().filter(|it| it.team != Some(TeamId(0)));
        let targeted = enemies.filter(|it| targets.contains(it.layer));
        let distances = targeted.map(|it| (it.id, aim.chebyshev_distance(it.position)));
        let expected = distances.filter(|&(_, distance)| distance <= radius.into());
        assert_eq!(sorted(hits), sorted(expected));
    });
}

/// How often a unit in the top left corner is asked in 20 frames.
fn times_asked(decision: Decision, others: &str) -> usize {
    let mut engine = classic(others).engine();
    let (probe, sightings) = Probe::new(body(IntVector2D::ZERO, 2, Layers::BOTH), decision);
    engine.spawn(probe).unwrap();
    (0..20).for_each(|_| engine.update());
    sightings.try_iter().count()
}

#[test]
fn a_unit_that_does_anything_is_asked_in_every_frame() {
    assert_eq!(times_asked(Decision::ChangeMode("busy"), "U,1,1"), 20);
}

#[test]
fn a_sleeper_is_left_alone_while_nothing_in_its_sight_changes() {
    assert_eq!(times_asked(Decision::Wait, "U,1,1 T,0,7"), 1);
}
