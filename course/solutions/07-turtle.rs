//! A turtle that is hit while it is out shuts its shell, which absorbs every hit of the next 3
//! frames. In the frame after those it peeks, and takes double damage. Then it is out again.

mod check;

use sim_core::{Body, Decision, Hit, Impact, Notepad, Thinkable, Unit, WorldView, capabilities};

#[derive(Clone, Copy, Debug, Hash)]
enum Shell {
    Out,
    Shut { frames_left: u8 },
    Peeking,
}

#[derive(Clone, Debug, Hash)]
struct Turtle {
    body: Body,
    shell: Shell,
}

impl Thinkable for Turtle {
    fn think(&mut self, _: &WorldView<'_>, _: &mut Notepad) -> Decision {
        self.shell = match self.shell {
            Shell::Out | Shell::Peeking => Shell::Out,
            Shell::Shut { frames_left: 0 } => Shell::Peeking,
            Shell::Shut { frames_left } => Shell::Shut { frames_left: frames_left - 1 },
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

    fn on_attacked(&self, hit: &Hit) -> Impact {
        match self.shell {
            Shell::Out => Impact::Full,
            Shell::Shut { .. } => Impact::Absorbed { by: "shell" },
            Shell::Peeking => {
                Impact::Changed { damage: hit.damage.saturating_mul(2), why: "caught peeking" }
            }
        }
    }

    fn after_hits(&mut self) {
        if let Shell::Out = self.shell {
            self.shell = Shell::Shut { frames_left: 3 };
        }
    }
}
