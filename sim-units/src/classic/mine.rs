//! The mine lies hidden, counts the steps on it, and blows up. It never thinks.

use sim_core::{AttackIntent, Body, CollisionListener, Layers, Reaction, Stats, Unit, UnitView};
use sim_core::{Weapon, capabilities};

use crate::{Fighter, Kind, Parameter};

pub(super) const STEPS: Parameter =
    Parameter { name: "steps", about: "How many steps set a mine off.", default: 1 };

pub(crate) fn kind() -> Kind {
    let weapon = Some(Weapon::new(10, 0, Layers::GROUND));
    let stats = Stats { hidden: true, weapon, ..Stats::new('N', 1) };
    Kind::with_parameters("mine", stats, [STEPS], |fighter, [steps]| Mine::new(fighter, steps))
        .acting("goes off once enemies have made `steps` steps on it")
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Mine {
    fighter: Fighter,
    steps_needed: u32,
    steps_so_far: u32,
}

impl Mine {
    pub(super) const fn new(fighter: Fighter, steps_needed: u32) -> Self {
        Self { fighter, steps_needed, steps_so_far: 0 }
    }
}

impl CollisionListener for Mine {
    fn collides_with(&self) -> Layers {
        Layers::only(self.body().view().layer)
    }

    fn on_collision(&mut self, others: &[UnitView]) -> Reaction {
        self.steps_so_far = self.steps_so_far.saturating_add(others.len() as u32);
        if self.steps_so_far >= self.steps_needed { Reaction::Attack } else { Reaction::Ignore }
    }
}

impl Unit for Mine {
    capabilities!(thinks: no, moves: no, feels: self);

    fn body(&self) -> &Body {
        &self.fighter.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.fighter.body
    }

    fn status(&self) -> Option<String> {
        Some(format!("steps: {} of {}", self.steps_so_far, self.steps_needed))
    }

    fn attack(&mut self, intent: AttackIntent) -> AttackIntent {
        intent.self_destructing()
    }
}
