//! The turret never moves, and shoots at the air around it.

use sim_ai::chain::LowestHp;
use sim_core::{AttackArea, Decision, Layers, Notepad, Stats, Thinkable, Unit, Weapon};
use sim_core::{WorldView, capabilities};

use crate::{Chain, Fighter, Kind, delegate_to_fighter};

const AREA: &str = "
    ooo
    o@o
    ooo";

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 2,
        weapon: Some(Weapon::new(7, 0, Layers::AIR)),
        attack_area: AttackArea::drawn(AREA),
        ..Stats::new('U', 99)
    };
    Kind::new("turret", stats, |fighter| Turret { fighter })
        .attacking(Chain::new().then(LowestHp))
        .acting("attack")
}

#[derive(Clone, Debug, Hash)]
struct Turret {
    fighter: Fighter,
}

impl Thinkable for Turret {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.fighter.shoot(world, notepad).unwrap_or(Decision::Wait)
    }
}

impl Unit for Turret {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: no, feels: no);
}
