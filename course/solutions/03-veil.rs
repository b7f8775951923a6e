//! A veil halves the damage that any unit would have taken, rounding down, and changes nothing else.

mod check;

use sim_core::{Arrival, AttackIntent, Body, CollisionListener, Hit, Impact};
use sim_core::{Movable, Thinkable, Unit};

#[derive(Clone, Debug, Hash)]
struct Veiled(Box<dyn Unit>);

impl Unit for Veiled {
    fn body(&self) -> &Body {
        self.0.body()
    }

    fn body_mut(&mut self) -> &mut Body {
        self.0.body_mut()
    }

    fn on_attacked(&self, hit: &Hit) -> Impact {
        match self.0.on_attacked(hit) {
            Impact::Absorbed { by } => Impact::Absorbed { by },
            impact => Impact::Changed { damage: impact.damage(hit) / 2, why: "halved by a veil" },
        }
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        self.0.as_thinkable()
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        self.0.as_movable()
    }

    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        self.0.as_collision_listener()
    }

    fn status(&self) -> Option<String> {
        self.0.status()
    }

    fn on_spawn(&mut self, arrival: &mut Arrival<'_>) {
        self.0.on_spawn(arrival);
    }

    fn attack(&mut self, intent: AttackIntent) -> AttackIntent {
        self.0.attack(intent)
    }

    fn after_hits(&mut self) {
        self.0.after_hits();
    }
}
