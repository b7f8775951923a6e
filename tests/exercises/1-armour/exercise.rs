//! A bunker's armour takes 4 off every hit, but a hit always costs at least 1.

mod check;

use sim_core::{Body, State, Unit};

#[derive(Clone, Debug)]
struct Bunker {
    body: Body,
}

impl Unit for Bunker {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn save_state(&self, _: &mut State) {}

    // TODO: give it armour.
}
