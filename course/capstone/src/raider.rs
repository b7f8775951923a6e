//! Your unit, and the only file that you change. As given, it fights whatever it meets.

use sim_ai::chain::{LowestHp, Nearest};
use sim_core::{Aim, AttackArea, Decision, Layers, Notepad, Stats, Thinkable, Unit, Weapon};
use sim_core::{WorldView, capabilities};
use sim_units::{Chain, Fighter, Kind, delegate_to_fighter};

/// What one raider costs. TODO: ask `sim price`.
pub const PRICE: u32 = 100;

/// How many raiders you send.
pub const COUNT: u32 = 4;

pub fn kind() -> Kind {
    let stats = Stats {
        vision: 6,
        weapon: Some(Weapon { aim: Aim::Unit, ..Weapon::new(8, 0, Layers::GROUND) }),
        attack_area: AttackArea::ring(0, 2),
        ..Stats::new('R', 60)
    };
    Kind::new("raider", stats, |fighter| Raider { fighter })
        .attacking(Chain::new().then(LowestHp))
        .chasing(Chain::new().then(Nearest))
}

#[derive(Clone, Debug, Hash)]
struct Raider {
    fighter: Fighter,
}

impl Thinkable for Raider {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        // TODO: give it a behaviour of its own.
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or(Decision::Wait)
    }
}

impl Unit for Raider {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);
}
