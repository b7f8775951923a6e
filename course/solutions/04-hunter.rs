//! A hunter picks the weakest enemy in sight, and shoots no other until that one is dead or out of
//! sight. It reaches as far as it sees.

mod check;

use sim_core::{Body, Decision, Notepad, Thinkable, Unit, UnitId, WorldView, capabilities};

#[derive(Clone, Debug, Hash)]
struct Hunter {
    body: Body,
    prey: Option<UnitId>,
}

impl Thinkable for Hunter {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let mut prey = world.enemies().find(|enemy| Some(enemy.id) == self.prey);
        if prey.is_none() {
            prey = world.enemies().min_by_key(|enemy| (enemy.hp, enemy.position));
        }
        self.prey = prey.map(|prey| prey.id);
        match prey {
            Some(prey) => Decision::Attack(prey.position),
            None => Decision::Wait,
        }
    }
}

impl Unit for Hunter {
    capabilities!(thinks: self, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}
