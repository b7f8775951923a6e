//! The ranger fires a heavy shot, and then needs a frame to reload.

use sim_ai::chain::{LowestHp, Nearest};
use sim_ai::geometry::AttackArea;
use sim_core::{Decision, Layers, Movable, Notepad, State, Thinkable, Unit, Weapon, WorldView};
use sim_units::{Chain, Fighter, Kind, Stats, delegate_to_fighter};

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        vision: 4,
        weapon: Some(Weapon::new(12, 0, Layers::BOTH)),
        attack_area: AttackArea::drawn("ooo\no@o\nooo"),
        attack: Some(Chain::new().then(LowestHp)),
        chase: Some(Chain::new().then(Nearest)),
        ..Stats::new('R', 25)
    };
    Kind::new("ranger", stats, |fighter, _| Box::new(Ranger { fighter, loaded: true }))
}

#[derive(Clone, Debug)]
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
        shot.or_else(walk).unwrap_or(Decision::Sleep)
    }
}

impl Unit for Ranger {
    delegate_to_fighter!(fighter);

    fn save_state(&self, state: &mut State) {
        state.record(self.loaded);
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(&mut self.fighter)
    }
}
