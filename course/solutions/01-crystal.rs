//! A crystal gains one crack after each frame in which it is hit, however many hits there were.
//! Every hit costs it 1 more HP for each crack that it has.

mod check;

use sim_core::{Body, Hit, Impact, Unit, capabilities};

#[derive(Clone, Debug, Hash)]
struct Crystal {
    body: Body,
    cracks: u32,
}

impl Crystal {
    fn new(body: Body) -> Self {
        Self { body, cracks: 0 }
    }
}

impl Unit for Crystal {
    capabilities!(thinks: no, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn on_attacked(&self, hit: &Hit) -> Impact {
        Impact::Changed { damage: hit.damage.saturating_add(self.cracks), why: "cracks" }
    }

    fn after_hits(&mut self) {
        self.cracks += 1;
    }
}
