//! Decides when a battle is over.

use super::sides::Sides;
use crate::engine::{RepeatFinder, Roster, World};
use crate::{Outcome, State, System, UnitView};

#[derive(Clone, Debug, Default)]
pub(super) struct Referee {
    sides: Sides,
    repeats: RepeatFinder,
}

impl Referee {
    pub(super) fn clear(&mut self) {
        self.sides.clear();
        self.repeats.restart();
    }

    pub(super) fn on_spawn(&mut self, unit: &UnitView) {
        self.sides.count(unit, 1);
        self.repeats.restart();
    }

    pub(super) fn on_death(&mut self, unit: &UnitView) {
        self.sides.count(unit, -1);
    }

    pub(super) fn review(&mut self, world: &World, roster: &Roster, systems: &[Box<dyn System>]) {
        let views = roster.living().iter().map(|&slot| &world.body(slot).view);
        let outlines = views.map(|unit| (unit.id, unit.position, unit.hp));
        self.repeats.review(world.total_hp(), outlines, |state: &mut State| {
            roster
                .living()
                .iter()
                .for_each(|&slot| state.section(|state| roster.unit(slot).save_state(state)));
            systems.iter().for_each(|system| state.section(|state| system.save_state(state)));
        });
    }

    /// The outcome, unless the battle goes on or only the frame limit ends it.
    pub(super) fn verdict<'a>(
        &self,
        mut living: impl Iterator<Item = &'a UnitView>,
    ) -> Option<Outcome> {
        match self.sides.unbeaten() {
            0 => Some(Outcome::Draw),
            1 => living.find_map(|unit| self.sides.unbeaten_side_of(unit)).map(Outcome::Victory),
            _ => self.repeats.period().map(|period| Outcome::Stalemate { period }),
        }
    }
}
