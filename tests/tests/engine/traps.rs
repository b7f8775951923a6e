//! Mistakes that the author of a unit can make. None may give a wrong result in silence.

use std::sync::Arc;

use rstest::rstest;
use sim_core::{Body, Decision, Notepad, Outcome, Side, SpawnError, Stats, StatsError, Thinkable};
use sim_core::{Thousandths, Unit, UnitId, WorldView, capabilities};
use sim_units::{Chain, Fighter, Kind, KindProblem, Recruit, Registry, delegate_to_fighter};

use crate::notation::classic;
use crate::probe::{MindReader, Probe, armed};

/// It only waits and counts, and then fires north. The count comes last in its state.
#[derive(Clone, Debug, Hash)]
struct Counter {
    body: Body,
    ballast: Vec<u8>,
    round: u8,
    count: u8,
}

impl Thinkable for Counter {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        self.count = (self.count + 1) % self.round;
        let north = world.me().position + [0, -1].into();
        if self.count == 0 { Decision::Attack(north) } else { Decision::Wait }
    }
}

impl Unit for Counter {
    capabilities!(thinks: self, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}

fn counter(round: u8, ballast: usize) -> Box<Counter> {
    Box::new(Counter {
        body: Body::new(armed(), [0, 1]),
        ballast: vec![0; ballast],
        round,
        count: 0,
    })
}

#[rstest]
fn a_unit_that_counts_while_it_waits_wins_whoever_watches(
    #[values(0, 55, 500)] ballast: usize,
    #[values(false, true)] is_watched: bool,
) {
    let mut engine = classic("U,0,0").engine();
    let id = engine.spawn(counter(9, ballast)).unwrap();
    let outcome = if is_watched {
        engine.play(100, &mut MindReader::default())
    } else {
        engine.play(100, &mut ())
    };
    assert_eq!((outcome, engine.frame()), (Outcome::Victory(Side::Unit(id)), 9));
}

#[rstest]
fn every_derived_field_counts_towards_a_stalemate(#[values(0, 500)] ballast: usize) {
    let mut engine = classic("U,9,5").engine();
    engine.spawn(counter(200, ballast)).unwrap();
    assert_eq!(engine.play(5000, &mut ()), Outcome::Stalemate { period: 200 });
}

/// It shoots if it can, and otherwise chases.
#[derive(Clone, Debug, Hash)]
struct Soldier {
    fighter: Fighter,
}

impl Thinkable for Soldier {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad).or_else(|| me.chase(world, notepad)).unwrap_or(Decision::Wait)
    }
}

impl Unit for Soldier {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);
}

fn soldier(stats: Stats) -> Kind {
    Kind::new("soldier", stats, |fighter| Soldier { fighter })
}

#[rstest]
#[should_panic(expected = "the kind `soldier` has no chain for attacking")]
#[case(soldier(armed()))]
#[should_panic(expected = "the kind `soldier` has no chain for chasing")]
#[case(soldier(armed()).attacking(Chain::new()))]
fn a_kind_cannot_use_a_chain_that_it_lacks(#[case] kind: Kind) {
    let mut engine = classic("U,9,5").engine();
    engine.spawn(Arc::new(kind).build(&Recruit::at([0, 0]))).unwrap();
    engine.update();
}

#[test]
fn a_kind_that_reaches_beyond_its_vision_cannot_be_registered() {
    let error = Registry::built_in().register(soldier(Stats { vision: 0, ..armed() })).unwrap_err();
    let cause = StatsError::ReachBeyondVision { reach: 1, vision: 0 };
    assert_eq!(error.problem, KindProblem::BadStats(cause));
}

#[rstest]
#[case(Stats { vision: 0, ..armed() }, StatsError::ReachBeyondVision { reach: 1, vision: 0 })]
#[case(Stats { speed: Thousandths(2001), ..armed() }, StatsError::TooFast { key: "speed", needs: 3 })]
#[case(Stats { cooldown: Thousandths(333), ..armed() }, StatsError::TooFast { key: "cooldown", needs: 4 })]
#[case(Stats { cooldown: Thousandths::ZERO, ..armed() }, StatsError::NoCooldown)]
fn a_unit_with_impossible_numbers_cannot_join(#[case] stats: Stats, #[case] cause: StatsError) {
    let (mut engine, unit) = (classic("").engine(), Probe::idle(Body::new(stats, [0, 0])));
    assert_eq!(engine.spawn(unit.clone()), Err(SpawnError::BadStats(cause)));
    assert_eq!(engine.schedule(3, unit), Err(SpawnError::BadStats(cause)));
    assert_eq!(engine.outcome(9), Some(Outcome::Draw));
}

#[test]
#[should_panic(expected = "the kind `mine` has no parameter `stpes`")]
fn a_misspelt_argument_is_not_ignored() {
    let recruit = Recruit { arguments: &[("stpes", 3)], ..Recruit::at([0, 0]) };
    Registry::built_in().find("mine").unwrap().build(&recruit);
}

#[test]
fn to_print_a_view_shows_only_what_is_in_sight() {
    let mut engine = classic("U,0,1 N,1,0 T,9,5").engine();
    let (probe, sightings) = Probe::new(Body::new(armed(), [0, 0]), Decision::Wait);
    engine.spawn(probe).unwrap();
    engine.update();
    let printed = sightings.try_recv().unwrap().printed;
    let is_shown = |id| printed.contains(&format!("{:?}", UnitId(id)));
    assert_eq!([0, 1, 2].map(is_shown), [true, false, false], "{printed}");
}
