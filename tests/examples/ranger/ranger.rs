//! The ranger fires a heavy shot, and then stands still for a frame to reload.

use sim_ai::chain::{LowestHp, Nearest};
use sim_core::{AttackArea, Decision, Layers, Notepad, Stats, Thinkable, Unit, Weapon, WorldView};
use sim_units::{Chain, Fighter, Kind};

pub(crate) fn kind() -> Kind {
    let (weapon, attack_area) = (Some(Weapon::new(12, 0, Layers::BOTH)), AttackArea::ring(0, 1));
    let stats = Stats { vision: 4, weapon, attack_area, ..Stats::new('R', 25) };
    Kind::new("ranger", stats, |fighter| Ranger { fighter, loaded: true })
        .attacking(Chain::new().then(LowestHp))
        .chasing(Chain::new().then(Nearest))
}

#[derive(Clone, Debug, Hash)]
struct Ranger {
    fighter: Fighter,
    loaded: bool,
}

impl Thinkable for Ranger {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        if !self.loaded {
            self.loaded = true;
            notepad.remark(format_args!("It has to reload."));
            return Decision::Wait;
        }
        let me = &self.fighter;
        let shot = me.shoot(world, notepad);
        self.loaded = shot.is_none();
        let walk = || me.chase(world, notepad).or_else(|| me.advance(notepad));
        shot.or_else(walk).unwrap_or(Decision::Wait)
    }
}

impl Unit for Ranger {
    sim_units::delegate_to_fighter!(fighter);
    sim_core::capabilities!(thinks: self, moves: self.fighter, feels: no);
}
