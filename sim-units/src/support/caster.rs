//! The unit that a medic and a shaman both are.

use sim_core::{Arrival, Decision, Event, Movable, Notepad, State, Thinkable, Unit, WorldView};

use super::dispatch::SpellDispatch;
use super::spell::Spell;
use crate::{Fighter, delegate_to_fighter};

/// It never looks for work. It sleeps until the dispatcher gives it an order.
#[derive(Clone, Debug)]
pub(super) struct Caster {
    fighter: Fighter,
    spell: Box<dyn Spell>,
}

impl Caster {
    pub(super) fn new(fighter: Fighter, spell: impl Spell) -> Self {
        Self { fighter, spell: Box::new(spell) }
    }
}

impl Thinkable for Caster {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let (spell, range) = (self.spell.name(), self.spell.casting_range());
        let Some(order) = world.order() else {
            notepad.remark(format_args!("No ally that needs {spell} was given to it."));
            return self.fighter.advance(notepad).unwrap_or(Decision::Sleep);
        };
        let (tile, distance) = (order.tile, self.position().chebyshev_distance(order.tile));
        notepad.remark(format_args!(
            "An ally on {tile} needs {spell}, and it is the nearest free caster. \
             That is {distance} away, and it casts at {range}."
        ));
        if distance <= range.into() {
            Decision::Cast { spell, tile }
        } else {
            Decision::MoveTowards(tile)
        }
    }
}

impl Unit for Caster {
    delegate_to_fighter!(fighter);

    fn save_state(&self, _: &mut State) {}

    fn on_spawn(&mut self, arrival: &mut Arrival<'_>) {
        let missed = arrival.last_attacks().map(Event::Attacked);
        arrival.system::<SpellDispatch>().enrol(&self.fighter, self.spell.as_ref(), missed);
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(&mut self.fighter)
    }
}
