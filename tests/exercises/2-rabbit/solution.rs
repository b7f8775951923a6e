//! A rabbit runs from the enemy it sees.

mod check;

use sim_core::{Body, Decision, Direction, IntVector2D, Movable, Notepad, State};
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

impl Movable for Rabbit {
    fn step_towards(&self, goal: IntVector2D) -> Direction {
        let gap_after = |way: &Direction| (self.position() + way.offset()).manhattan_distance(goal);
        Direction::ALL.into_iter().min_by_key(gap_after).expect("there are four directions")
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

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(self)
    }
}
