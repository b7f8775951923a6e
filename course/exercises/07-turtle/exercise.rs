//! A turtle that is hit while it is out shuts its shell, which absorbs every hit of the next 3
//! frames. In the frame after those it peeks, and takes double damage. Then it is out again.

mod check;

use sim_core::{Body, Decision, Hit, Impact, Notepad, Thinkable, Unit, WorldView, capabilities};

#[derive(Clone, Copy, Debug, Hash)]
enum Shell {
    Out,
    // TODO: keep the countdown in here, and not in the turtle.
    Shut,
    Peeking,
}

#[derive(Clone, Debug, Hash)]
struct Turtle {
    body: Body,
    shell: Shell,
}

// TODO: this was written when a shell was only out or shut. The compiler lists what is missing.
impl Thinkable for Turtle {
    fn think(&mut self, _: &WorldView<'_>, _: &mut Notepad) -> Decision {
        self.shell = match self.shell {
            Shell::Out => Shell::Out,
            Shell::Shut => Shell::Shut,
        };
        Decision::Wait
    }
}

impl Unit for Turtle {
    capabilities!(thinks: self, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn on_attacked(&self, _hit: &Hit) -> Impact {
        match self.shell {
            Shell::Out => Impact::Full,
            Shell::Shut => Impact::Absorbed { by: "shell" },
        }
    }

    fn after_hits(&mut self) {
        self.shell = Shell::Shut;
    }
}
