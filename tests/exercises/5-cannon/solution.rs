//! After each shot, a cannon reloads for 10 frames.

mod check;

use sim_core::{AttackIntent, Body, Decision, IntVector2D, Layers, Notepad, State};
use sim_core::{Thinkable, Unit, Weapon, WorldView};

#[derive(Clone, Copy, Debug, Hash)]
enum Barrel {
    Loaded,
    Reloading { frames_left: u8 },
}

#[derive(Clone, Debug)]
struct Cannon {
    body: Body,
    barrel: Barrel,
}

impl Cannon {
    fn new(body: Body) -> Self {
        Self { body, barrel: Barrel::Loaded }
    }
}

impl Thinkable for Cannon {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let target = world.enemies().map(|enemy| enemy.position).min();
        let (barrel, decision) = match (self.barrel, target) {
            (Barrel::Loaded, None) => (Barrel::Loaded, Decision::Sleep),
            (Barrel::Loaded, Some(tile)) => {
                (Barrel::Reloading { frames_left: 10 }, Decision::Attack(tile))
            }
            (Barrel::Reloading { frames_left: 1 }, _) => (Barrel::Loaded, Decision::Wait),
            (Barrel::Reloading { frames_left }, _) => {
                (Barrel::Reloading { frames_left: frames_left - 1 }, Decision::Wait)
            }
        };
        self.barrel = barrel;
        decision
    }
}

impl Unit for Cannon {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn save_state(&self, state: &mut State) {
        state.record(self.barrel);
    }

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        Some(AttackIntent::new(&self.body, tile, Weapon::new(40, 0, Layers::GROUND)))
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}
