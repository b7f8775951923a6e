//! A frame allocates nothing once the battle's buffers have grown.

use allocation_counter::measure;
use rstest::rstest;
use sim_core::{Board, Event, Observer, SimulationManager};
use sim_tests::reference::Kind::{Custom, Marine, Mine, Tank, Wraith};
use sim_tests::setup::{Recipe, Tactics, Workshop};

/// Shows that the frames measured were not idle ones.
#[derive(Debug, Default)]
struct Tally {
    deaths: u32,
    spells: u32,
}

impl Observer for Tally {
    fn on_event(&mut self, event: &Event) {
        self.deaths += u32::from(matches!(event, Event::Died { .. }));
        self.spells += u32::from(matches!(event, Event::Affected(_)));
    }
}

/// Plays 200 frames, and counts the allocations.
fn play(engine: &mut SimulationManager) -> (u64, Tally) {
    let mut tally = Tally::default();
    (measure(|| (0..200).for_each(|_| engine.update_with(&mut tally))).count_total, tally)
}

#[rstest]
#[case::classic(Recipe::CLASSIC, Workshop::new())]
#[case::teams(Recipe::TEAMS, Workshop::new())]
#[case::kinds_with_a_base(Recipe::ALTERED, Workshop::new())]
#[case::kinds_with_no_base(Recipe::TEAMS, Workshop::with_marine_and_turret_as_data())]
fn a_whole_battle_in_a_used_manager_allocates_nothing(
    #[case] recipe: Recipe,
    #[case] mut workshop: Workshop,
    #[values((16, 8, 16), (100, 50, 600))] size: (i32, i32, usize),
) {
    let (width, height, count) = size;
    let setup = recipe.battle(Board::new(width, height).unwrap(), count, 0);
    let mut engine = setup.engine_from(&mut workshop);
    let (cold, _) = play(&mut engine);
    engine.clear();
    workshop.spawn(&setup.units, &mut engine);
    let (warm, tally) = play(&mut engine);
    assert!(cold > 0 && tally.deaths > 0, "{cold} allocations when cold, and {tally:?}");
    assert_eq!(warm, 0);
}

#[rstest]
#[case::stacks(Tactics::STACKS)]
#[case::terrain(Tactics::TERRAIN)]
#[case::crowds(Tactics { objectives: 100, ..Tactics::CROWDS })]
fn a_whole_battle_of_tactics_in_a_used_manager_allocates_nothing(#[case] tactics: Tactics) {
    let tactics =
        Tactics { kinds: &[Custom, Custom, Custom, Marine, Tank, Wraith, Mine], ..tactics };
    let mut deaths = 0;
    for seed in 0..20 {
        let setup = tactics.battle(Board::new(30, 20).unwrap(), 100, seed);
        let mut engine = setup.engine();
        play(&mut engine);
        engine.clear();
        setup.populate(&mut Workshop::new(), &mut engine);
        let (warm, tally) = play(&mut engine);
        assert_eq!(warm, 0, "seed {seed}");
        deaths += tally.deaths;
    }
    assert!(deaths > 100, "{deaths} deaths");
}

/// `clear` drops the spells with their buffers, so this warms up within one long battle.
#[test]
fn the_later_frames_of_a_battle_with_spells_allocate_nothing() {
    let mut setup = Recipe::SUPPORT.battle(Board::new(30, 20).unwrap(), 100, 0);
    for unit in &mut setup.units {
        (unit.hp, unit.stats.hp) = (1_000_000, 1_000_000);
    }
    let mut engine = setup.engine();
    // A buffer grows whenever a frame is the busiest so far, which gets rarer and rarer.
    (0..1000).for_each(|_| engine.update());
    let (warm, tally) = play(&mut engine);
    assert!(tally.spells > 200, "{tally:?}");
    assert_eq!(warm, 0);
}
