//! A veil halves the damage that any unit would have taken, and changes nothing else.

mod check;

use sim_core::{Body, Hit, Impact, State, Unit};

#[derive(Clone, Debug)]
struct Veiled(Box<dyn Unit>);

impl Unit for Veiled {
    fn body(&self) -> &Body {
        self.0.body()
    }

    fn body_mut(&mut self) -> &mut Body {
        self.0.body_mut()
    }

    fn save_state(&self, state: &mut State) {
        self.0.save_state(state);
    }

    fn on_attacked(&self, hit: &Hit) -> Impact {
        // TODO: this ignores a tank's siege and a wraith's shield.
        Impact::Changed { damage: hit.damage / 2, why: "halved by a veil" }
    }

    // TODO: the unit inside can do more than be hit.
}
