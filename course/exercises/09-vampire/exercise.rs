//! A vampire regains half of the damage that it deals in a frame, rounded down, if it survives.

mod check;

use sim_core::{Decision, Notepad, Thinkable, Unit, WorldView, capabilities};
use sim_units::{Fighter, delegate_to_fighter};

#[derive(Clone, Debug, Hash)]
struct Vampire {
    fighter: Fighter,
}

impl Thinkable for Vampire {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.fighter.shoot(world, notepad).unwrap_or(Decision::Wait)
    }
}

impl Unit for Vampire {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: no, feels: no);

    // TODO: it bites, but does not feed. Write a `System`, and sign up with it.
}
