//! Plays the engine and the reference simulator side by side.

use sim_core::{Countdowns, Outcome, Side, SimulationManager, TeamId, UnitId, UnitView};
use sim_tests::reference::{self, Battle, Fury, Tile, Unit};
use sim_tests::setup::{Setup, Workshop};

/// All that both simulators can tell about a living unit.
#[derive(Debug, PartialEq)]
struct Outline {
    id: u32,
    at: Tile,
    hp: u32,
    countdowns: Countdowns,
    fury: Option<Fury>,
}

impl Outline {
    fn in_engine(unit: &UnitView, engine: &SimulationManager) -> Self {
        let effects = engine.effects_on(unit.id);
        Self {
            id: unit.id.0,
            at: Tile::new(unit.position.x, unit.position.y),
            hp: unit.hp,
            countdowns: engine.countdowns(unit.id).unwrap(),
            fury: effects.first().map(|it| Fury { frames: it.frames_left, per_cent: it.power }),
        }
    }

    fn in_reference(unit: &Unit) -> Self {
        let (Unit { id, at, hp, fury, .. }, [reload, rest, ..]) = (*unit, unit.countdowns());
        Self { id, at, hp, countdowns: Countdowns { reload, rest }, fury }
    }
}

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list: Vec<_> = items.into_iter().collect();
    list.sort();
    list
}

/// The engine's name for an outcome of the reference simulator.
pub(crate) fn translate(outcome: reference::Outcome) -> Outcome {
    use reference::Outcome::{Draw, Stalemate, Timeout, Victory};
    match outcome {
        Victory(reference::Side::Team(team)) => Outcome::Victory(Side::Team(TeamId(team))),
        Victory(reference::Side::Unit(id)) => Outcome::Victory(Side::Unit(UnitId(id))),
        Draw => Outcome::Draw,
        Stalemate { period } => Outcome::Stalemate { period },
        Timeout => Outcome::Timeout,
    }
}

/// One battle in both simulators.
pub(crate) struct Pair {
    engine: SimulationManager,
    reference: Battle,
    workshop: Workshop,
}

impl Pair {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self::expecting(setup, &[])
    }

    /// The same, with the kinds of a `reserve` known from the start, since their ids break ties.
    pub(crate) fn expecting(setup: &Setup, reserve: &[Unit]) -> Self {
        let mut workshop = Workshop::new();
        workshop.define(&[&setup.units, reserve].concat());
        Self { engine: setup.engine_from(&mut workshop), reference: setup.reference(), workshop }
    }

    pub(crate) fn spawn(&mut self, units: &[Unit]) {
        self.workshop.spawn(units, &mut self.engine);
        units.iter().for_each(|&unit| self.reference.spawn(unit));
    }

    /// Plays on, decided or not, and panics after the first frame in which the two differ.
    pub(crate) fn assert_agree_for(&mut self, frames: u32) {
        for _ in 0..frames {
            self.engine.update();
            self.reference.update();
            self.assert_agree();
        }
    }

    pub(crate) fn assert_agree(&self) {
        let Self { engine, reference, .. } = self;
        let frame = reference.frame;
        for (unit, expected) in engine.units().zip(&reference.units) {
            let found = Outline::in_engine(unit, engine);
            assert_eq!(found, Outline::in_reference(expected), "frame {frame}");
        }
        assert_eq!(engine.units().count(), reference.units.len(), "units after frame {frame}");
        assert_eq!(engine.length(), reference.length, "length after frame {frame}");
        let decided =
            engine.outcome(u64::MAX).filter(|it| !matches!(it, Outcome::Stalemate { .. }));
        assert_eq!(decided, reference.victory_or_draw().map(translate), "frame {frame}");
    }
}
