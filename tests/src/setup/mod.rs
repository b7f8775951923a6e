//! Describes a battle once, and builds it in both simulators.
//!
//! ```
//! use sim_core::Board;
//! use sim_tests::setup::Recipe;
//!
//! let setup = Recipe::CLASSIC.battle(Board::CLASSIC, 16, 7);
//! let (mut engine, mut reference) = (setup.engine(), setup.reference());
//! engine.update();
//! reference.update();
//! assert!(engine.units().map(|unit| unit.hp).eq(reference.units.iter().map(|unit| unit.hp)));
//! ```

mod dice;
mod recipe;
mod roster;
mod tactics;
mod translate;
mod workshop;

use std::fmt;

use sim_core::{Board, SimulationManager};

use crate::reference::{Battle, Field, Goal, Tile, Unit};
pub use recipe::Recipe;
pub use tactics::Tactics;
pub use translate::rules;
pub use workshop::Workshop;

/// A battle before its first frame.
#[derive(Clone)]
pub struct Setup {
    /// Where it is fought.
    pub field: Field,
    /// Each way to win, with its team.
    pub objectives: Vec<(u16, Goal)>,
    /// The units, in spawn order.
    pub units: Vec<Unit>,
}

impl Setup {
    /// A battle under the classic rules.
    pub const fn classic(board: Board, units: Vec<Unit>) -> Self {
        Self { field: Field::classic(board.width(), board.height()), objectives: Vec::new(), units }
    }

    /// Whether `unit` could be added. One that arrives late finds room for itself.
    pub fn has_room_for(&self, unit: &Unit) -> bool {
        let is_in_the_way = |it: &Unit| it.at == unit.at && it.arrives == 0 && it.blocks(unit);
        self.field.admits(unit.at, unit.stats.layer)
            && (self.field.stacking || unit.arrives > 0 || !self.units.iter().any(is_in_the_way))
    }

    /// The battle in the reference simulator.
    pub fn reference(&self) -> Battle {
        let mut battle = Battle::new(self.field.clone(), self.objectives.clone());
        self.units.iter().for_each(|&unit| battle.spawn(unit));
        battle
    }

    /// The battle in the engine.
    pub fn engine(&self) -> SimulationManager {
        self.engine_from(&mut Workshop::new())
    }

    /// The battle in the engine, with the kinds of `workshop`.
    pub fn engine_from(&self, workshop: &mut Workshop) -> SimulationManager {
        let mut manager = SimulationManager::new(translate::battlefield(&self.field));
        self.populate(workshop, &mut manager);
        manager
    }

    /// Adds the units and the objectives to an empty battle on the same field.
    pub fn populate(&self, workshop: &mut Workshop, manager: &mut SimulationManager) {
        workshop.spawn(&self.units, manager);
        for &(team, goal) in &self.objectives {
            manager.add_ending(Box::new(translate::objective(team, goal)));
        }
    }
}

/// The map, and one line a unit, so that a failing test can be read.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Field { width, height, frames_per_second, stacking, ref map } = self.field;
        write!(f, "on {width} x {height} at {frames_per_second} frames a second, ")?;
        writeln!(f, "stacking {stacking}, objectives {:?}:", self.objectives)?;
        for y in (0..height).filter(|_| map.is_some()) {
            let row = (0..width).map(|x| self.field.terrain(Tile::new(x, y)).symbol);
            writeln!(f, "{}", String::from_iter(row))?;
        }
        for Unit { kind, stats, team, group, at, hp, advance, steps, enemies, arrives, .. } in
            &self.units
        {
            write!(f, "{kind:?} at {at:?}, hp {hp}, team {team:?}, group {group}")?;
            write!(f, ", advance {advance:?}, arrives {arrives}")?;
            if kind.is_mine() {
                write!(f, ", steps {steps}, enemies {enemies}")?;
            }
            if *stats != kind.stats() {
                write!(f, ", {stats:?}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
