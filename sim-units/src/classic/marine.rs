//! The marine shoots whoever is beside it, and runs at whoever is not.

use sim_ai::chain::{LowestHp, Nearest};
use sim_ai::geometry::AttackArea;
use sim_core::{Decision, Layers, Movable, Notepad, State, Thinkable, Unit, Weapon, WorldView};

use crate::{Chain, Fighter, Kind, Stats, delegate_to_fighter};

pub(crate) const AREA: &str = "
    .o.
    o@o
    .o.";

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 2,
        weapon: Some(Weapon::new(6, 0, Layers::BOTH)),
        attack_area: AttackArea::drawn(AREA),
        attack: Some(Chain::new().then(LowestHp)),
        chase: Some(Chain::new().then(Nearest).then(LowestHp)),
        ..Stats::new('M', 35)
    };
    Kind::new("marine", stats, |fighter, _| Box::new(Marine { fighter }))
}

#[derive(Clone, Debug)]
struct Marine {
    fighter: Fighter,
}

impl Thinkable for Marine {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or(Decision::Sleep)
    }
}

impl Unit for Marine {
    delegate_to_fighter!(fighter);

    fn save_state(&self, _: &mut State) {}

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(&mut self.fighter)
    }
}
