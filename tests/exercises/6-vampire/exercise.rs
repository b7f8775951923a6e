//! A vampire regains half of the damage that it deals in a frame, rounded down.

mod check;

use sim_core::{Decision, Notepad, State, Thinkable, Unit, WorldView};
use sim_units::{Fighter, delegate_to_fighter};

#[derive(Clone, Debug)]
struct Vampire {
    fighter: Fighter,
}

impl Thinkable for Vampire {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.fighter.shoot(world, notepad).unwrap_or(Decision::Sleep)
    }
}

impl Unit for Vampire {
    delegate_to_fighter!(fighter);

    fn save_state(&self, _: &mut State) {}

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}

// TODO: write a `System` that heals the vampires, and have each sign up with it.
