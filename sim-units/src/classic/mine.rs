//! The mine lies hidden, counts the steps on it, and blows up. It never thinks.

use sim_core::{AttackIntent, Body, CollisionListener, IntVector2D, Layers, Reaction, State};
use sim_core::{Unit, UnitView, Weapon};

use crate::{Fighter, Kind, Parameter, Recruit, Stats};

pub(super) const STEPS: Parameter =
    Parameter { name: "steps", about: "How many steps set a mine off.", default: 1 };

pub(crate) fn kind() -> Kind {
    let weapon = Some(Weapon::new(10, 0, Layers::GROUND));
    let stats = Stats { hidden: true, weapon, ..Stats::new('N', 1) };
    Kind::new("mine", stats, |fighter, recruit| Box::new(Mine::new(fighter, recruit)))
        .with_parameters(&[STEPS])
}

#[derive(Clone, Debug)]
pub(super) struct Mine {
    fighter: Fighter,
    steps_needed: u32,
    steps_so_far: u32,
}

impl Mine {
    pub(super) fn new(fighter: Fighter, recruit: &Recruit<'_>) -> Self {
        Self { fighter, steps_needed: recruit.value_of(STEPS), steps_so_far: 0 }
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
    fn body(&self) -> &Body {
        &self.fighter.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.fighter.body
    }

    fn save_state(&self, state: &mut State) {
        state.record(self.steps_so_far);
    }

    fn status(&self) -> Option<String> {
        Some(format!("steps: {} of {}", self.steps_so_far, self.steps_needed))
    }

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        self.fighter.attack(tile).map(AttackIntent::self_destructing)
    }

    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        Some(self)
    }
}
