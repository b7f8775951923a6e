//! What must make no difference to a battle.

use std::fmt::Debug;

use proptest::prelude::*;
use sim_core::{Countdowns, Event, Outcome, SimulationManager, UnitView};
use sim_tests::reference::{Kind, Unit};
use sim_tests::setup::{Recipe, Setup, Workshop};

use crate::compare::sorted;
use crate::probe::MindReader;
use crate::random::{any_battle, battles_of, check};

/// All that can be learned about one frame from outside.
#[derive(Debug, PartialEq)]
struct Frame {
    events: Vec<Event>,
    units: Vec<(UnitView, Option<String>, Option<Countdowns>)>,
    number: u64,
    length: u64,
    outcome: Option<Outcome>,
}

impl Frame {
    fn after(events: Vec<Event>, engine: &SimulationManager) -> Self {
        let state = |unit: &UnitView| (*unit, engine.status(unit.id), engine.countdowns(unit.id));
        let units = engine.units().map(state).collect();
        let (number, length) = (engine.frame(), engine.length());
        Self { events, units, number, length, outcome: engine.outcome(u64::MAX) }
    }

    fn next(engine: &mut SimulationManager) -> Self {
        let mut events = Vec::new();
        engine.update_with(&mut events);
        Self::after(events, engine)
    }
}

fn assert_play_alike(mut a: SimulationManager, mut b: SimulationManager) {
    for _ in 0..40 {
        assert_eq!(Frame::next(&mut a), Frame::next(&mut b));
    }
}

fn played(setup: &Setup, frames: u32) -> SimulationManager {
    let mut engine = setup.engine();
    (0..frames).for_each(|_| engine.update());
    engine
}

/// Who is left, with no ids, since spawn order may choose between identical units.
fn survivors(engine: &SimulationManager) -> Vec<impl Ord + Debug + use<>> {
    sorted(engine.units().map(|&UnitView { id, kind, team, position, hp, .. }| {
        let (body, Countdowns { reload, rest }) =
            (engine.body(id).unwrap(), engine.countdowns(id).unwrap());
        // Nothing that a caster does depends on where it started.
        let home = body.stats().weapon.map(|_| body.home());
        (position, kind, team, body.group(), home, hp, reload, rest, engine.status(id))
    }))
}

#[test]
fn spawn_order_changes_nothing() {
    let with_order = any_battle().prop_flat_map(|setup| {
        let places: Vec<_> = (0..setup.units.len()).collect();
        (Just(setup), Just(places).prop_shuffle())
    });
    check(800, with_order, |(mut setup, order)| {
        // Of two casters that differ only in their group, the first spawned answers a need.
        setup.units.iter_mut().filter(|it| it.kind.is_caster()).for_each(|it| it.group = 0);
        // Where units do not stack, those of one wave take the free tiles in the order given.
        let may_move = |unit: &Unit| unit.arrives == 0 || setup.field.stacking;
        let moved = order.iter().map(|&place| setup.units[place]).filter(may_move);
        let units = moved.chain(setup.units.iter().copied().filter(|it| !may_move(it))).collect();
        let (mut listed, mut shuffled) = (setup.engine(), Setup { units, ..setup }.engine());
        for frame in 1..=60 {
            listed.update();
            shuffled.update();
            assert_eq!(survivors(&shuffled), survivors(&listed), "frame {frame}");
            let [ended, expected] =
                [&shuffled, &listed].map(|it| it.outcome(60).as_ref().map(std::mem::discriminant));
            assert_eq!(ended, expected, "frame {frame}");
        }
    });
}

#[test]
fn a_clone_plays_on_identically() {
    let battles = prop_oneof![any_battle(), battles_of(Recipe::SUPPORT)];
    check(400, (battles, 0..20_u32), |(setup, frames)| {
        let mut original = played(&setup, frames);
        let clone = original.clone();
        // The original plays on first, which would disturb a clone that shared anything with it.
        (0..10).for_each(|_| original.update());
        assert_play_alike(clone, played(&setup, frames));
    });
}

#[test]
fn a_cleared_manager_is_as_good_as_a_new_one() {
    check(400, (any_battle(), 0..30_u32, any::<u64>()), |(first, frames, seed)| {
        let mut reused = played(&first, frames);
        let mut second = Setup { units: Vec::new(), ..first };
        second.objectives.pop();
        for unit in Recipe::SUPPORT.battle(reused.board(), 12, seed).units {
            if second.has_room_for(&unit) {
                second.units.push(unit);
            }
        }
        reused.clear();
        assert_eq!(reused.outcome(0), Some(Outcome::Draw));
        second.populate(&mut Workshop::new(), &mut reused);
        assert_play_alike(reused, second.engine());
    });
}

/// As happens when everyone arrives in a wave.
#[test]
fn a_cleared_manager_plays_frames_with_no_one_in_them() {
    check(100, any_battle(), |setup| {
        let mut reused = setup.engine();
        reused.play(5, &mut ());
        reused.clear();
        let new = SimulationManager::new(reused.battlefield().clone());
        assert_play_alike(reused, new);
    });
}

#[test]
fn tracing_thoughts_changes_nothing() {
    check(300, any_battle(), |setup| {
        let (mut traced, mut untraced) = (setup.engine(), setup.engine());
        for _ in 0..40 {
            let mut reader = MindReader::default();
            traced.update_with(&mut reader);
            assert_eq!(Frame::after(reader.0, &traced), Frame::next(&mut untraced));
        }
    });
}

#[test]
fn a_marine_and_a_turret_written_as_data_play_like_the_originals() {
    let kinds = &[Kind::Marine, Kind::Marine, Kind::Turret, Kind::Wraith, Kind::Tank, Kind::Mine];
    let battles =
        prop_oneof![battles_of(Recipe::CLASSIC), battles_of(Recipe { kinds, ..Recipe::TEAMS })];
    check(300, battles, |setup| {
        let mut as_code = setup.engine();
        let mut as_data = setup.engine_from(&mut Workshop::with_marine_and_turret_as_data());
        for _ in 0..40 {
            let (data, code) = (Frame::next(&mut as_data), Frame::next(&mut as_code));
            assert_eq!((data.events, data.outcome), (code.events, code.outcome));
        }
    });
}
