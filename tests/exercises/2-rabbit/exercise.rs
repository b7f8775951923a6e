//! A rabbit runs from the enemy it sees.

mod check;

use sim_core::{Body, Decision, Direction, Notepad, State};
use sim_core::{Thinkable, Unit, WorldView};

#[derive(Clone, Debug)]
struct Rabbit {
    body: Body,
}

impl Thinkable for Rabbit {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let safety =
            |tile| world.enemies().map(|enemy| enemy.position.chebyshev_distance(tile)).min();
        let next_tiles = Direction::ALL.map(|way| self.position() + way.offset());
        let safer = next_tiles.into_iter().find(|&tile| safety(tile) > safety(self.position()));
        safer.map_or(Decision::Sleep, Decision::MoveTowards)
    }
}

impl Unit for Rabbit {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn save_state(&self, _: &mut State) {}

    // TODO: let it think, and move.
}
