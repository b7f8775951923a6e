//! Driving up and down a row.

use sim_core::{Decision, Direction, Notepad, WorldView};

/// A patrol of one row. It sets off east, and turns at each edge without a pause.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Patrol {
    heading: Direction,
}

impl Patrol {
    pub(crate) const fn new() -> Self {
        Self { heading: Direction::East }
    }

    pub(crate) fn next(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        if world.board().width() == 1 {
            return Decision::Sleep;
        }
        let here = world.me().position;
        if !world.board().contains(here + self.heading.offset()) {
            self.heading = self.heading.opposite();
        }
        notepad.remark(format_args!("It patrols its row."));
        Decision::MoveTowards(here + self.heading.offset())
    }
}
