//! What the manager refuses, and the largest numbers that it takes.

use approx::assert_abs_diff_eq;
use rstest::rstest;
use sim_core::{Board, Body, Decision, Event, IntVector2D, Layers, Outcome, Refusal, Stats};
use sim_core::{SimulationManager, SpawnError, UnitId, Weapon};
use sim_tests::setup::Workshop;

use crate::compare::Pair;
use crate::notation::classic;
use crate::probe::Probe;

fn body(max_hp: u32, tile: [i32; 2]) -> Body {
    Body::new(Stats::new('?', max_hp), tile)
}

#[rstest]
fn a_unit_off_the_board_is_refused(
    #[values([-1, 0], [0, -1], [16, 0], [0, 8], [i32::MIN, i32::MAX])] tile: [i32; 2],
) {
    let mut engine = SimulationManager::new(Board::CLASSIC);
    let error = SpawnError::OffBoard { tile: tile.into(), board: Board::CLASSIC };
    assert_eq!(engine.spawn(Probe::idle(body(9, tile))), Err(error));
    assert_eq!(engine.spawn(Probe::idle(body(9, [15, 7]))), Ok(UnitId(0)));
}

#[rstest]
fn a_starting_hp_out_of_range_is_refused(#[values(0, 10)] hp: u32) {
    let mut engine = SimulationManager::new(Board::CLASSIC);
    let refusal = engine.spawn(Probe::idle(body(9, [0, 0]).with_hp(hp)));
    assert_eq!(refusal, Err(SpawnError::BadHp { hp, max_hp: 9 }));
    assert_eq!((engine.spawned(), engine.outcome(1)), (0, Some(Outcome::Draw)));
}

#[rstest]
#[case(1, Board::MAX_SIDE, true)]
#[case(Board::MAX_SIDE, 1, true)]
#[case(0, 1, false)]
#[case(1, -1, false)]
#[case(Board::MAX_SIDE + 1, 1, false)]
#[case(1, Board::MAX_SIDE + 1, false)]
fn a_board_has_limits(#[case] width: i32, #[case] height: i32, #[case] allowed: bool) {
    assert_eq!(Board::new(width, height).is_ok(), allowed);
}

#[test]
fn a_step_off_the_board_is_not_taken() {
    let (mut engine, mut events) = (SimulationManager::new(Board::CLASSIC), Vec::new());
    let westward = Decision::MoveTowards([-5, 0].into());
    let unit = engine.spawn(Probe::new(body(9, [1, 0]), westward).0).unwrap();
    (0..3).for_each(|_| engine.update_with(&mut events));
    let step = Event::Moved { unit, from: [1, 0].into(), to: IntVector2D::ZERO };
    let refusal = Event::Refused { unit, decision: westward, cause: Refusal::NoWay };
    assert_eq!(events, [step, refusal, refusal]);
}

#[rstest]
fn an_attack_far_off_the_board_hits_no_one(
    #[values(i32::MIN, -9, i32::MAX)] far: i32,
    #[values(0, 1, 8)] radius: u8,
) {
    let mut engine = classic("U,0,0").engine();
    let weapon = Weapon::new(9, radius, Layers::BOTH);
    engine.spawn(Probe::firing(body(9, [5, 5]), weapon, [far, far])).unwrap();
    engine.update();
    assert_eq!(engine.length(), 0);
}

#[test]
fn a_battle_can_finish_on_another_thread() {
    let mut engine = classic("M,0,0 H,0,0 Z,0,0 | M,0,1").engine();
    engine.update();
    let here = engine.clone().play(100, &mut ());
    let there = std::thread::spawn(move || engine.play(100, &mut ()));
    assert_eq!(there.join().unwrap(), here);
}

/// The tanks siege, and then take doubled hits from marines with fury.
#[rstest]
fn the_largest_hp_and_power_play_as_in_the_reference(#[values(1_000_000, u32::MAX)] hp: u32) {
    let mut setup = classic("T,0,0 T,0,0 H,3,3 | M,0,1 M,1,0 M,0,0 Z,1,1 Z,1,1");
    for unit in setup.units.iter_mut().filter(|unit| !unit.kind.is_caster()) {
        (unit.hp, unit.stats.hp, unit.stats.power, unit.stats.splash) = (hp, hp, 1_000_000, 32);
    }
    Pair::new(&setup).assert_agree_for(20);
}

#[test]
fn hits_that_add_up_to_more_than_a_u32_kill() {
    let mut engine = classic("T,0,0").engine();
    engine.spawn(Probe::idle(body(u32::MAX, [0, 0]))).unwrap();
    for x in 1..=2 {
        let weapon = Weapon::new(1 << 31, 0, Layers::BOTH);
        engine.spawn(Probe::firing(body(u32::MAX, [x, 0]), weapon, [0, 0])).unwrap();
    }
    engine.update();
    assert_eq!(engine.units().map(|unit| unit.id.0).collect::<Vec<_>>(), [2, 3]);
}

#[rstest]
fn the_hp_lost_to_splash_follows_the_real_valued_curve(
    #[values(10, 15, 1_000_000)] power: u32,
    #[values(0, 1, 4, 32)] radius: u8,
) {
    const HP: u32 = 2_000_000;
    let mut engine = SimulationManager::new(Board::new(34, 1).unwrap());
    for x in 0..34 {
        engine.spawn(Probe::idle(body(HP, [x, 0]))).unwrap();
    }
    let weapon = Weapon::new(power, radius, Layers::BOTH);
    engine.spawn(Probe::firing(body(HP, [0, 0]), weapon, [0, 0])).unwrap();
    engine.update();
    for unit in engine.units().take(34) {
        let share = 1.0 - f64::from(unit.position.x) / f64::from(radius + 1);
        // The nudge keeps a product such as 1.9999999999999996 from rounding down to 1.
        let real = f64::from(power) * share.max(0.0) + 1e-6;
        assert_abs_diff_eq!(f64::from(HP - unit.hp), real.floor());
    }
}

/// The first 4,000 are sorted in storage, and the last two have yet to play a frame.
#[rstest]
fn an_id_finds_its_unit_wherever_that_is_stored(#[values(0, 3999, 4000, 4001, 4002)] id: u32) {
    let mut engine = SimulationManager::new(Board::CLASSIC);
    for hp in 1..=4000 {
        engine.spawn(Probe::idle(body(hp, [15 - hp as i32 % 16, 0]))).unwrap();
    }
    engine.update();
    Workshop::new().spawn(&classic("T,0,0 W,1,1").units, &mut engine);
    let (hp, status) = match id {
        0..4000 => (Some(id + 1), None),
        4000 => (Some(85), Some("mobile")),
        4001 => (Some(80), Some("shield ready")),
        _ => (None, None),
    };
    assert_eq!(engine.unit(UnitId(id)).map(|unit| unit.hp), hp);
    assert_eq!(engine.status(UnitId(id)).as_deref(), status);
    assert_eq!(engine.into_unit(UnitId(id)).map(|unit| unit.hp()), hp);
}
