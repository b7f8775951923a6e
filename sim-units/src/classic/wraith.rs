//! The wraith flies, hunts other fliers first, and has a shield that lasts one frame.

use sim_ai::chain::{LayerFirst, LowestHp, Nearest};
use sim_ai::geometry::AttackArea;
use sim_core::{Decision, Hit, Impact, IntVector2D, Layer, Layers, Movable, Notepad, State};
use sim_core::{Thinkable, Unit, Weapon, WorldView};

use super::marine;
use crate::{Chain, Fighter, Kind, Stats, delegate_to_fighter};

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        layer: Layer::Air,
        vision: 4,
        weapon: Some(Weapon::new(6, 0, Layers::BOTH)),
        attack_area: AttackArea::drawn(marine::AREA),
        attack: Some(Chain::new().then(LayerFirst(Layer::Air)).then(LowestHp)),
        chase: Some(Chain::new().then(LayerFirst(Layer::Air)).then(Nearest).then(LowestHp)),
        ..Stats::new('W', 80)
    };
    Kind::new("wraith", stats, |fighter, recruit| {
        Box::new(Wraith { fighter, home: recruit.position, has_shield: true })
    })
}

#[derive(Clone, Debug)]
struct Wraith {
    fighter: Fighter,
    home: IntVector2D,
    has_shield: bool,
}

impl Thinkable for Wraith {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or_else(|| me.go_home(self.home, notepad))
    }
}

impl Unit for Wraith {
    delegate_to_fighter!(fighter);

    fn save_state(&self, state: &mut State) {
        state.record(self.has_shield);
    }

    fn status(&self) -> Option<String> {
        Some(if self.has_shield { "shield ready" } else { "shield spent" }.to_owned())
    }

    fn on_attacked(&self, _: &Hit) -> Impact {
        if self.has_shield { Impact::Absorbed { by: "shield" } } else { Impact::Full }
    }

    fn after_hits(&mut self) {
        self.has_shield = false;
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(&mut self.fighter)
    }
}
