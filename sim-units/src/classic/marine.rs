//! The marine shoots whoever is beside it, and runs at whoever is not.

use sim_ai::chain::{LowestHp, Nearest};
use sim_core::{AttackArea, Decision, Layers, Notepad, Stats, Thinkable, Unit, Weapon};
use sim_core::{WorldView, capabilities};

use crate::{Chain, Fighter, Kind, delegate_to_fighter};

pub(crate) const AREA: &str = "
    .o.
    o@o
    .o.";

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 2,
        weapon: Some(Weapon::new(6, 0, Layers::BOTH)),
        attack_area: AttackArea::drawn(AREA),
        ..Stats::new('M', 35)
    };
    Kind::new("marine", stats, |fighter| Marine { fighter })
        .attacking(Chain::new().then(LowestHp))
        .chasing(Chain::new().then(Nearest).then(LowestHp))
        .acting("attack; chase; advance")
}

#[derive(Clone, Debug, Hash)]
struct Marine {
    fighter: Fighter,
}

impl Thinkable for Marine {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or(Decision::Wait)
    }
}

impl Unit for Marine {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);
}
