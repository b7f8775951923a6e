//! A deliberately plain simulator: the one second copy of the rules.
//!
//! It uses nothing from the other crates. It scans every unit for every question, matches on an
//! enum of kinds, searches the whole map for each step, and proves a stalemate by remembering every
//! state. That makes it slow and easy to check by eye, so the engine is tested against it and
//! measured beside it.

mod behaviour;
mod crowd;
mod field;
mod frame;
mod hit;
mod kind;
mod outcome;
mod support;
mod target;
mod think;
mod tile;
mod trip;
mod unit;
mod walk;
mod world;

pub use behaviour::{Condition, Deed, Rule};
pub use field::{Field, Terrain};
pub use kind::{Kind, Layer, Stats};
pub use outcome::{Goal, Outcome, Side};
pub use target::Filter;
pub use tile::Tile;
pub use unit::{Fury, Unit};

use world::World;

/// A battle.
#[derive(Clone, Debug)]
pub struct Battle {
    field: Field,
    /// Each way to win, with its team.
    objectives: Vec<(u16, Goal)>,
    /// The living units, in spawn order.
    pub units: Vec<Unit>,
    /// Those still to come, in the order of their arrival.
    expected: Vec<Unit>,
    /// How many frames have been played.
    pub frame: u64,
    /// The last frame in which any HP changed.
    pub length: u64,
    spawned: u32,
    teams_with_more_than_mines: Vec<u16>,
}

impl Battle {
    /// A battle with no units yet.
    pub const fn new(field: Field, objectives: Vec<(u16, Goal)>) -> Self {
        Self {
            field,
            objectives,
            units: Vec::new(),
            expected: Vec::new(),
            frame: 0,
            length: 0,
            spawned: 0,
            teams_with_more_than_mines: Vec::new(),
        }
    }

    /// Adds a unit, now or when it `arrives`.
    pub fn spawn(&mut self, unit: Unit) {
        if !unit.kind.is_mine() {
            self.teams_with_more_than_mines.extend(unit.team);
        }
        if unit.arrives == 0 {
            self.admit(unit);
        } else {
            self.expected.push(unit);
            self.expected.sort_by_key(|unit| unit.arrives);
        }
    }

    fn admit(&mut self, unit: Unit) {
        self.units.push(Unit { id: self.spawned, ..unit });
        self.spawned += 1;
    }

    fn bring_in_waves(&mut self) {
        for unit in std::mem::take(&mut self.expected) {
            match (unit.arrives <= self.frame).then(|| self.room_for(&unit)).flatten() {
                Some(tile) => self.admit(Unit { at: tile, home: tile, ..unit }),
                None => self.expected.push(unit),
            }
        }
    }

    fn room_for(&self, unit: &Unit) -> Option<Tile> {
        let world = World { field: &self.field, units: &self.units };
        let free = self.field.tiles().filter(|&tile| world.is_free(unit, tile));
        free.min_by_key(|tile| tile.manhattan(unit.at))
    }
}
