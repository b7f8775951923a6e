//! A boulder rolls to its goal, along its row first and then along its column. It crushes the
//! enemies on the ground whose tile it comes to. On its notepad it says "It rolls to (x, y)."

mod check;

use sim_core::{Body, Decision, IntVector2D, Notepad, Thinkable, Unit, WorldView, capabilities};

#[derive(Clone, Debug, Hash)]
struct Boulder {
    body: Body,
    goal: IntVector2D,
}

impl Thinkable for Boulder {
    fn think(&mut self, _: &WorldView<'_>, _: &mut Notepad) -> Decision {
        // TODO: give its reason.
        Decision::MoveTowards(self.goal)
    }
}

// TODO: this does not compile. The boulder claims two capabilities that it does not have.

impl Unit for Boulder {
    capabilities!(thinks: self, moves: self, feels: self);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}
