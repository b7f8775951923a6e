//! What must make no difference to a battle.

use proptest::prelude::*;
use sim_core::{Event, Observer, Outcome, SimulationManager, UnitId, UnitView};
use sim_tests::reference::Kind;
use sim_tests::setup::{Recipe, Setup, Workshop};

use crate::compare::outlines;
use crate::random::{any_battle, battles_of, check};

/// All that can be learned about one frame from outside.
#[derive(Debug, PartialEq)]
struct Frame {
    events: Vec<Event>,
    units: Vec<(UnitView, Option<String>)>,
    number: u64,
    length: u64,
    outcome: Option<Outcome>,
}

impl Frame {
    fn after(events: Vec<Event>, engine: &SimulationManager) -> Self {
        let units = engine.units().map(|unit| (*unit, engine.status(unit.id))).collect();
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

#[test]
fn spawn_order_changes_nothing() {
    let with_order = any_battle().prop_flat_map(|setup| {
        let places: Vec<_> = (0..setup.units.len()).collect();
        (Just(setup), Just(places).prop_shuffle())
    });
    check(600, with_order, |(setup, order)| {
        let units = order.iter().map(|&place| setup.units[place]).collect();
        let (mut listed, mut shuffled) = (setup.engine(), Setup { units, ..setup }.engine());
        for frame in 1..=60 {
            listed.update();
            shuffled.update();
            let expected = outlines(&listed, &setup.units, |id| id);
            assert_eq!(
                outlines(&shuffled, &setup.units, |id| order[id]),
                expected,
                "frame {frame}"
            );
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
        let second = Recipe::SUPPORT.battle(first.board, 12, seed);
        let mut reused = played(&first, frames);
        reused.clear();
        assert_eq!(reused.outcome(0), Some(Outcome::Draw));
        Workshop::new().spawn(&second.units, &mut reused);
        assert_play_alike(reused, second.engine());
    });
}

/// Wants every thought, so no unit sleeps.
struct MindReader(Vec<Event>);

impl Observer for MindReader {
    fn on_event(&mut self, event: &Event) {
        self.0.push(*event);
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }
}

#[test]
fn tracing_thoughts_changes_nothing() {
    check(300, any_battle(), |setup| {
        let (mut traced, mut untraced) = (setup.engine(), setup.engine());
        for _ in 0..40 {
            let mut reader = MindReader(Vec::new());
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
