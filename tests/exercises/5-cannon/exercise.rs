//! After each shot, a cannon reloads for 10 frames.

mod check;

use sim_core::{AttackIntent, Body, Decision, IntVector2D, Layers, Notepad, State};
use sim_core::{Thinkable, Unit, Weapon, WorldView};

// TODO: it needs to remember whether it is loaded.
#[derive(Clone, Debug)]
struct Cannon {
    body: Body,
}

impl Cannon {
    fn new(body: Body) -> Self {
        Self { body }
    }
}

impl Thinkable for Cannon {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let target = world.enemies().map(|enemy| enemy.position).min();
        target.map_or(Decision::Sleep, Decision::Attack)
    }
}

impl Unit for Cannon {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn save_state(&self, _: &mut State) {}

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        Some(AttackIntent::new(&self.body, tile, Weapon::new(40, 0, Layers::GROUND)))
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}
