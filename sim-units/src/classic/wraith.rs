//! The wraith flies, hunts other fliers first, and has a shield that lasts one frame.

use sim_ai::chain::{LayerFirst, LowestHp, Nearest};
use sim_core::{AttackArea, Decision, Hit, Impact, Layer, Layers, Notepad, Stats, Thinkable};
use sim_core::{Unit, Weapon, WorldView, capabilities};

use super::marine;
use crate::{Chain, Fighter, Kind, delegate_to_fighter};

pub(crate) fn kind() -> Kind {
    let stats = Stats {
        layer: Layer::Air,
        vision: 4,
        weapon: Some(Weapon::new(6, 0, Layers::BOTH)),
        attack_area: AttackArea::drawn(marine::AREA),
        ..Stats::new('W', 80)
    };
    Kind::new("wraith", stats, |fighter| Wraith { fighter, has_shield: true })
        .attacking(Chain::new().then(LayerFirst(Layer::Air)).then(LowestHp))
        .chasing(Chain::new().then(LayerFirst(Layer::Air)).then(Nearest).then(LowestHp))
        .acting("attack; chase; advance; go-home. A shield absorbs its first frame of hits")
}

#[derive(Clone, Debug, Hash)]
struct Wraith {
    fighter: Fighter,
    has_shield: bool,
}

impl Thinkable for Wraith {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        let me = &self.fighter;
        me.shoot(world, notepad)
            .or_else(|| me.chase(world, notepad))
            .or_else(|| me.advance(notepad))
            .unwrap_or_else(|| me.go_home(notepad))
    }
}

impl Unit for Wraith {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: self.fighter, feels: no);

    fn status(&self) -> Option<String> {
        Some(if self.has_shield { "shield ready" } else { "shield spent" }.to_owned())
    }

    fn on_attacked(&self, _: &Hit) -> Impact {
        if self.has_shield { Impact::Absorbed { by: "shield" } } else { Impact::Full }
    }

    fn after_hits(&mut self) {
        self.has_shield = false;
    }
}
