//! A hunter picks the weakest enemy in sight, and shoots no other until that one is dead or out of
//! sight. It reaches as far as it sees.

mod check;

use sim_core::{Body, Decision, Notepad, Thinkable, Unit, UnitView, WorldView, capabilities};

// TODO: this is how Java would remember its prey, and it does not compile. The compiler will suggest
// a lifetime. Ask yourself first how long the view that `think` is lent can live.
#[derive(Clone, Debug, Hash)]
struct Hunter {
    body: Body,
    prey: Option<&UnitView>,
}

impl Thinkable for Hunter {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        if self.prey.is_none_or(|prey| prey.hp == 0) {
            self.prey = world.enemies().min_by_key(|enemy| (enemy.hp, enemy.position));
        }
        match self.prey {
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
