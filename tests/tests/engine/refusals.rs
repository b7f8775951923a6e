//! A stranger's unit obeys the rules of the world with no code of its own, and is told why not.

use rstest::rstest;
use sim_core::Decision::{AttackUnit, Cast};
use sim_core::{AttackArea, Body, Decision, Event, Layers, Notepad, Refusal, SimulationManager};
use sim_core::{
    SpawnError, Stats, TeamId, Thinkable, Thousandths, Unit, UnitId, Weapon, WorldView,
};
use sim_tests::reference::Tile;

use crate::notation::{blocking, classic};
use crate::probe::{Probe, armed};

fn walk(x: i32, y: i32) -> Decision {
    Decision::MoveTowards([x, y].into())
}

fn attack(x: i32, y: i32) -> Decision {
    Decision::Attack([x, y].into())
}

/// It sees 3 tiles and reaches 2, and hurts only those on the ground.
fn archer() -> Stats {
    let (weapon, attack_area) = (Some(Weapon::new(1, 0, Layers::GROUND)), AttackArea::ring(0, 2));
    Stats { vision: 3, sees: Some(Layers::BOTH), weapon, attack_area, ..armed() }
}

/// The events of each frame in which a probe of team 0, starting on (4,0), has a part.
fn story<const FRAMES: usize>(
    mut engine: SimulationManager,
    stats: Stats,
    decision: Decision,
) -> [Vec<Event>; FRAMES] {
    let body = Body::new(stats, [4, 0]).with_team(Some(TeamId(0)));
    let id = engine.spawn(Probe::new(body, decision).0).unwrap();
    [(); FRAMES].map(|()| {
        let mut events = Vec::new();
        engine.update_with(&mut events);
        events.retain(|event| event.parties().0 == id);
        events
    })
}

#[rstest]
#[case::with_no_speed(".....", "", Stats { speed: Thousandths::ZERO, ..archer() }, walk(0, 0), Refusal::CannotMove)]
#[case::into_a_wall("...#.", "", archer(), walk(0, 0), Refusal::NoWay)]
#[case::onto_a_goal_in_water("...~.", "", archer(), walk(3, 0), Refusal::NoWay)]
#[case::through_a_unit(".....", "U,3,0", archer(), walk(0, 0), Refusal::Blocked { by: UnitId(0) })]
#[case::with_no_weapon(".....", "", Stats::new('P', 9), attack(4, 0), Refusal::Unarmed)]
#[case::at_a_unit_with_no_weapon(
    ".....",
    "U,3,0",
    Stats::new('P', 9),
    AttackUnit(UnitId(0)),
    Refusal::Unarmed
)]
#[case::at_a_far_tile(".....", "U,1,0", archer(), attack(1, 0), Refusal::OutOfReach)]
#[case::at_a_far_unit(".....", "U,1,0", archer(), AttackUnit(UnitId(0)), Refusal::OutOfReach)]
#[case::at_a_layer_it_cannot_hurt(
    ".....",
    "W,3,0",
    archer(),
    AttackUnit(UnitId(0)),
    Refusal::OutOfReach
)]
#[case::at_a_tile_behind_a_wall("...#.", "U,2,0", archer(), attack(2, 0), Refusal::OutOfSight)]
#[case::at_a_unit_behind_a_wall(
    "...#.",
    "U,2,0",
    archer(),
    AttackUnit(UnitId(0)),
    Refusal::OutOfSight
)]
#[case::at_a_unit_beyond_vision(
    ".....",
    "U,0,0",
    archer(),
    AttackUnit(UnitId(0)),
    Refusal::OutOfSight
)]
#[case::at_a_hidden_unit(".....", "N,3,0", archer(), AttackUnit(UnitId(0)), Refusal::OutOfSight)]
#[case::at_an_ally(".....", "U,3,0 |", archer(), AttackUnit(UnitId(0)), Refusal::OutOfSight)]
#[case::at_itself(".....", "", archer(), AttackUnit(UnitId(0)), Refusal::OutOfSight)]
#[case::at_no_one(".....", "", archer(), AttackUnit(UnitId(u32::MAX)), Refusal::OutOfSight)]
#[case::a_spell_of_its_own(".....", "", archer(), Cast { spell: "hex", tile: [4, 0].into() }, Refusal::NoSystem)]
#[case::a_medics_spell(".....", "U,3,0 hp=1 H,2,0 |", archer(), Cast { spell: "healing", tile: [3, 0].into() }, Refusal::NoSystem)]
fn a_forbidden_decision_does_nothing_but_give_its_cause(
    #[case] map: &str,
    #[case] others: &str,
    #[case] stats: Stats,
    #[case] decision: Decision,
    #[case] cause: Refusal,
) {
    let engine = blocking(map, others).engine();
    let unit = UnitId(engine.spawned());
    assert_eq!(story(engine, stats, decision), [[Event::Refused { unit, decision, cause }]]);
}

#[derive(Clone, Debug, Hash)]
struct Legless(Body);

impl Thinkable for Legless {
    fn think(&mut self, _: &WorldView<'_>, _: &mut Notepad) -> Decision {
        walk(0, 0)
    }
}

impl Unit for Legless {
    sim_core::capabilities!(thinks: self, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.0
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.0
    }
}

#[test]
fn a_unit_that_is_not_movable_cannot_walk() {
    let (mut engine, mut events) = (classic("").engine(), Vec::new());
    let unit = engine.spawn(Box::new(Legless(Body::new(archer(), [4, 0])))).unwrap();
    engine.update_with(&mut events);
    assert_eq!(events, [Event::Refused { unit, decision: walk(0, 0), cause: Refusal::CannotMove }]);
}

/// Each frame's cause of refusal, if any.
fn causes<const FRAMES: usize>(story: [Vec<Event>; FRAMES]) -> [Option<Refusal>; FRAMES] {
    story.map(|events| match events[0] {
        Event::Refused { cause, .. } => Some(cause),
        _ => None,
    })
}

#[test]
fn the_loser_of_a_tile_is_told_who_took_it_and_need_not_rest() {
    let mut setup = blocking(".....\n###.#\n###.#", "M,3,1 |");
    setup.units[0].advance = Some(Tile::new(0, 0));
    setup.units[0].stats.speed = 100;
    // The probe comes from the east, which goes before the south.
    let (mut engine, mut events) = (setup.engine(), Vec::new());
    let body = Body::new(archer(), [4, 0]).with_team(Some(TeamId(0)));
    let by = engine.spawn(Probe::new(body, walk(0, 0)).0).unwrap();
    engine.update_with(&mut events);
    let (unit, cause) = (UnitId(0), Refusal::Taken { by });
    assert!(events.contains(&Event::Refused { unit, decision: walk(3, 0), cause }), "{events:?}");
    assert_eq!(engine.countdowns(unit).unwrap().rest, 0);
}

#[test]
fn a_cooldown_of_two_and_a_half_fires_in_frames_1_3_6_and_8() {
    let stats = Stats { cooldown: Thousandths(2500), ..archer() };
    let no = Some(Refusal::Reloading);
    let found = causes(story(classic("").engine(), stats, attack(3, 0)));
    assert_eq!(found, [None, no, None, no, no, None, no, None]);
}

#[rstest]
#[case::at_three_quarters_of_a_tile_a_second(".....", 750, [true, true, true, false, true])]
#[case::through_a_forest("..ff.", 1000, [true, false, true, false, true])]
fn a_walker_rests_between_steps(#[case] map: &str, #[case] speed: u32, #[case] steps: [bool; 5]) {
    let stats = Stats { speed: Thousandths(speed), ..archer() };
    let found = causes(story(blocking(map, "").engine(), stats, walk(0, 0)));
    assert_eq!(found, steps.map(|steps| (!steps).then_some(Refusal::Resting)));
}

/// Left to itself, a probe only ever steps west.
#[rstest]
#[case::a_wall("..#..\n.....", "")]
#[case::dear_ground(".hhh.\n.....", "")]
#[case::a_unit(".....\n.....", "U,2,0 |")]
fn a_walker_is_led_round(#[case] map: &str, #[case] others: &str) {
    let steps = story::<6>(blocking(map, others).engine(), archer(), walk(0, 0)).map(|events| {
        let [Event::Moved { to, .. }] = events[..] else { panic!("{events:?}") };
        [to.x, to.y]
    });
    assert!(steps.contains(&[2, 1]) && steps[5] == [0, 0], "{steps:?}");
}

#[rstest]
#[case::in_a_wall(0, false, Err(SpawnError::Impassable { tile: [0, 0].into() }))]
#[case::on_a_unit(1, false, Err(SpawnError::Occupied { tile: [1, 0].into() }))]
#[case::hidden_under_a_unit(1, true, Ok(UnitId(3)))]
#[case::under_a_flier(2, false, Ok(UnitId(3)))]
#[case::on_a_mine(3, false, Ok(UnitId(3)))]
fn a_unit_is_spawned_only_where_there_is_room(
    #[case] x: i32,
    #[case] hidden: bool,
    #[case] expected: Result<UnitId, SpawnError>,
) {
    let mut engine = blocking("#...", "U,1,0 W,2,0 N,3,0").engine();
    assert_eq!(
        engine.spawn(Probe::idle(Body::new(Stats { hidden, ..archer() }, [x, 0]))),
        expected
    );
}
