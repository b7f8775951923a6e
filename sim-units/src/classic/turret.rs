//! The turret never moves, and shoots at the air around it.

use sim_ai::chain::LowestHp;
use sim_ai::geometry::AttackArea;
use sim_core::{Decision, Layers, Notepad, State, Thinkable, Unit, Weapon, WorldView};

use crate::{Chain, Fighter, Kind, Stats, delegate_to_fighter};

const AREA: &str = "
    ooo
    o@o
    ooo";

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 2,
        weapon: Some(Weapon::new(7, 0, Layers::AIR)),
        attack_area: AttackArea::drawn(AREA),
        attack: Some(Chain::new().then(LowestHp)),
        ..Stats::new('U', 99)
    };
    Kind::new("turret", stats, |fighter, _| Box::new(Turret { fighter }))
}

#[derive(Clone, Debug)]
struct Turret {
    fighter: Fighter,
}

impl Thinkable for Turret {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.fighter.shoot(world, notepad).unwrap_or(Decision::Sleep)
    }
}

impl Unit for Turret {
    delegate_to_fighter!(fighter);

    fn save_state(&self, _: &mut State) {}

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}
