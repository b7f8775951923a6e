//! A boulder rolls to its goal, along its row first and then along its column. It crushes the
//! enemies on the ground whose tile it comes to. On its notepad it says "It rolls to (x, y)."

mod check;

use sim_core::{Body, CollisionListener, Decision, Direction, IntVector2D, Layers, Movable};
use sim_core::{Notepad, Reaction, Thinkable, Unit, UnitView, WorldView, capabilities};

#[derive(Clone, Debug, Hash)]
struct Boulder {
    body: Body,
    goal: IntVector2D,
}

impl Thinkable for Boulder {
    fn think(&mut self, _: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        notepad.remark(format_args!("It rolls to {}.", self.goal));
        Decision::MoveTowards(self.goal)
    }
}

impl Movable for Boulder {
    fn step_towards(&self, goal: IntVector2D) -> Direction {
        match goal - self.position() {
            gap if gap.x > 0 => Direction::East,
            gap if gap.x < 0 => Direction::West,
            gap if gap.y > 0 => Direction::South,
            _ => Direction::North,
        }
    }
}

impl CollisionListener for Boulder {
    fn collides_with(&self) -> Layers {
        Layers::GROUND
    }

    fn on_collision(&mut self, _: &[UnitView]) -> Reaction {
        Reaction::Attack
    }
}

impl Unit for Boulder {
    capabilities!(thinks: self, moves: self, feels: self);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}
