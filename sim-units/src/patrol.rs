//! Driving up and down a row.

use sim_core::{Decision, Direction, Notepad, WorldView};

use crate::Fighter;

/// A patrol of one row. It sets off east, and turns without a pause at a tile that it cannot enter.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Patrol {
    heading: Direction,
}

impl Patrol {
    pub(crate) const fn new() -> Self {
        Self { heading: Direction::East }
    }

    pub(crate) fn next(
        &mut self,
        me: &Fighter,
        world: &WorldView<'_>,
        notepad: &mut Notepad,
    ) -> Decision {
        if !world.is_free(self.heading) {
            if !world.is_free(self.heading.opposite()) {
                notepad.remark(format_args!("It has no room to patrol."));
                return Decision::Wait;
            }
            self.heading = self.heading.opposite();
        }
        notepad.remark(format_args!("It patrols its row."));
        me.walk_to(me.position() + self.heading.offset())
    }
}
