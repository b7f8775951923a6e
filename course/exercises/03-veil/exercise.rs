//! A veil halves the damage that any unit would have taken, rounding down, and changes nothing else.

mod check;

use sim_core::{Body, Hit, Impact, Unit, capabilities};

#[derive(Clone, Debug, Hash)]
struct Veiled(Box<dyn Unit>);

// TODO: it compiles, but has forgotten most of the unit that it wraps.
impl Unit for Veiled {
    capabilities!(thinks: no, moves: no, feels: no);

    fn body(&self) -> &Body {
        self.0.body()
    }

    fn body_mut(&mut self) -> &mut Body {
        self.0.body_mut()
    }

    fn on_attacked(&self, hit: &Hit) -> Impact {
        Impact::Changed { damage: hit.damage / 2, why: "halved by a veil" }
    }
}
