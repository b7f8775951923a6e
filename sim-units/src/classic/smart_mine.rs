//! The smart mine is a mine that also goes off when it sees a crowd.

use sim_core::{AttackIntent, Body, Decision, Layers, Notepad, Stats, Thinkable, Unit, Weapon};
use sim_core::{WorldView, capabilities};

use super::mine::{Mine, STEPS};
use crate::{Kind, Parameter};

const ENEMIES: Parameter = Parameter {
    name: "enemies",
    about: "How many enemies in sight set a smart mine off.",
    default: 1,
};

pub(crate) fn kind() -> Kind {
    let weapon = Some(Weapon::new(15, 1, Layers::GROUND));
    let stats = Stats { hidden: true, vision: 1, weapon, ..Stats::new('A', 1) };
    Kind::with_parameters("smart-mine", stats, [STEPS, ENEMIES], |fighter, [steps, enemies]| {
        SmartMine { mine: Mine::new(fighter, steps), enemies_needed: enemies }
    })
    .acting("goes off as a mine does, or when it sees `enemies` enemies")
}

#[derive(Clone, Debug, Hash)]
struct SmartMine {
    mine: Mine,
    enemies_needed: u32,
}

impl Thinkable for SmartMine {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let (seen, needed) = (world.enemies().count(), self.enemies_needed as usize);
        notepad.remark(format_args!("It sees {seen} of the {needed} it takes to set it off."));
        if seen >= needed { Decision::Attack(self.position()) } else { Decision::Wait }
    }
}

impl Unit for SmartMine {
    capabilities!(thinks: self, moves: no, feels: self.mine);

    fn body(&self) -> &Body {
        self.mine.body()
    }

    fn body_mut(&mut self) -> &mut Body {
        self.mine.body_mut()
    }

    fn status(&self) -> Option<String> {
        Some(format!("{}, enemies needed: {}", self.mine.status()?, self.enemies_needed))
    }

    fn attack(&mut self, intent: AttackIntent) -> AttackIntent {
        self.mine.attack(intent)
    }
}
