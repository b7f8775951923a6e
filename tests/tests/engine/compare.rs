//! Plays the engine and the reference simulator side by side.

use sim_core::{Outcome, Side, SimulationManager, TeamId, UnitId};
use sim_tests::reference::{self, Battle, Kind, Tile, Unit};
use sim_tests::setup::{Setup, Workshop};

/// A living unit: its place in the setup, its team, its tile and its HP.
///
/// Spawn order may choose between casters alike in everything, so a team's casters have no place.
pub(crate) type Outline = (Option<usize>, Option<u16>, Tile, u32);

fn outline(place: usize, unit: &Unit, at: Tile, hp: u32) -> Outline {
    let may_have_a_twin = matches!(unit.kind, Kind::Medic | Kind::Shaman) && unit.team.is_some();
    ((!may_have_a_twin).then_some(place), unit.team, at, hp)
}

/// Who is left of `units`, sorted. `place_of` gives the place in `units` for an id.
pub(crate) fn outlines(
    engine: &SimulationManager,
    units: &[Unit],
    place_of: impl Fn(usize) -> usize,
) -> Vec<Outline> {
    sorted(engine.units().map(|view| {
        let place = place_of(view.id.index());
        outline(place, &units[place], Tile::new(view.position.x, view.position.y), view.hp)
    }))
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
    spawned: Vec<Unit>,
}

impl Pair {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { engine: setup.engine(), reference: setup.reference(), spawned: setup.units.clone() }
    }

    pub(crate) fn spawn(&mut self, units: &[Unit]) {
        Workshop::new().spawn(units, &mut self.engine);
        units.iter().for_each(|&unit| self.reference.spawn(unit));
        self.spawned.extend(units);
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
        let Self { engine, reference, spawned } = self;
        let frame = reference.frame;
        let expected = reference.units.iter().map(|it| outline(it.id as usize, it, it.at, it.hp));
        assert_eq!(outlines(engine, spawned, |id| id), sorted(expected), "frame {frame}");
        assert_eq!(engine.length(), reference.length, "length after frame {frame}");
        let decided =
            engine.outcome(u64::MAX).filter(|it| !matches!(it, Outcome::Stalemate { .. }));
        assert_eq!(decided, reference.victory_or_draw().map(translate), "frame {frame}");
    }
}
