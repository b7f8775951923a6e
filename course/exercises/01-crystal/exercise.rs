//! A crystal gains one crack after each frame in which it is hit, however many hits there were.
//! Every hit costs it 1 more HP for each crack that it has.

mod check;

use sim_core::{Body, Unit, capabilities};

#[derive(Clone, Debug, Hash)]
struct Crystal {
    body: Body,
}

impl Crystal {
    fn new(body: Body) -> Self {
        Self { body }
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

    // TODO: make it crack. As given, it is only a rock.
}
