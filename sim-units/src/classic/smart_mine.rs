//! The smart mine is a mine that also goes off when it sees a crowd.

use sim_core::{AttackIntent, Body, CollisionListener, Decision, IntVector2D, Layers, Notepad};
use sim_core::{State, Thinkable, Unit, Weapon, WorldView};

use super::mine::{Mine, STEPS};
use crate::{Kind, Parameter, Stats};

const ENEMIES: Parameter = Parameter {
    name: "enemies",
    about: "How many enemies in sight set a smart mine off.",
    default: 1,
};

pub(crate) fn kind() -> Kind {
    let weapon = Some(Weapon::new(15, 1, Layers::GROUND));
    let stats = Stats { hidden: true, vision: 1, weapon, ..Stats::new('A', 1) };
    Kind::new("smart-mine", stats, |fighter, recruit| {
        Box::new(SmartMine {
            mine: Mine::new(fighter, recruit),
            enemies_needed: recruit.value_of(ENEMIES),
        })
    })
    .with_parameters(&[STEPS, ENEMIES])
}

#[derive(Clone, Debug)]
struct SmartMine {
    mine: Mine,
    enemies_needed: u32,
}

impl Thinkable for SmartMine {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let (seen, needed) = (world.enemies().count(), self.enemies_needed as usize);
        notepad.remark(format_args!("It sees {seen} of the {needed} it takes to set it off."));
        if seen >= needed { Decision::Attack(self.position()) } else { Decision::Sleep }
    }
}

impl Unit for SmartMine {
    fn body(&self) -> &Body {
        self.mine.body()
    }

    fn body_mut(&mut self) -> &mut Body {
        self.mine.body_mut()
    }

    fn save_state(&self, state: &mut State) {
        self.mine.save_state(state);
    }

    fn status(&self) -> Option<String> {
        Some(format!("{}, enemies needed: {}", self.mine.status()?, self.enemies_needed))
    }

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        self.mine.attack(tile)
    }

    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        Some(&mut self.mine)
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}
