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

mod recipe;
mod workshop;

use std::fmt;

use sim_core::{Board, SimulationManager};

use crate::reference::{Battle, Unit};
pub use recipe::Recipe;
pub use workshop::Workshop;

/// A battle before its first frame.
#[derive(Clone)]
pub struct Setup {
    /// Where it is fought.
    pub board: Board,
    /// The units, in spawn order.
    pub units: Vec<Unit>,
}

impl Setup {
    /// The battle in the reference simulator.
    pub fn reference(&self) -> Battle {
        let mut battle = Battle::new(self.board.width());
        self.units.iter().for_each(|&unit| battle.spawn(unit));
        battle
    }

    /// The battle in the engine.
    pub fn engine(&self) -> SimulationManager {
        self.engine_from(&mut Workshop::new())
    }

    /// The battle in the engine, with the kinds of `workshop`.
    pub fn engine_from(&self, workshop: &mut Workshop) -> SimulationManager {
        let mut manager = SimulationManager::new(self.board);
        workshop.spawn(&self.units, &mut manager);
        manager
    }
}

/// One short line a unit, so that a failing test can be read.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "on {}:", self.board)?;
        for Unit { kind, stats, team, at, hp, advance, steps, enemies, .. } in &self.units {
            write!(f, "{kind:?} at {at:?}, hp {hp}, team {team:?}, advance {advance:?}")?;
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
