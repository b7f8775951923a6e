//! The destroyer kills everyone on the board, every frame.

use sim_core::{Decision, Hit, Impact, Layers, Notepad, Power, Splash, State};
use sim_core::{Thinkable, Unit, Weapon, WorldView};

use crate::{Fighter, Kind, Stats, delegate_to_fighter};

pub(crate) fn kind() -> Kind {
    let weapon = Weapon { power: Power::Lethal, splash: Splash::WholeBoard, targets: Layers::BOTH };
    let stats = Stats { weapon: Some(weapon), ..Stats::new('D', 99) };
    Kind::new("destroyer", stats, |fighter, _| Box::new(Destroyer { fighter }))
}

#[derive(Clone, Debug)]
struct Destroyer {
    fighter: Fighter,
}

impl Thinkable for Destroyer {
    fn think(&mut self, _: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        notepad.remark(format_args!("It fires in every frame, whatever it sees."));
        Decision::Attack(self.position())
    }
}

impl Unit for Destroyer {
    delegate_to_fighter!(fighter);

    fn save_state(&self, _: &mut State) {}

    fn on_attacked(&self, _: &Hit) -> Impact {
        Impact::Changed { damage: 1, why: "every hit on a destroyer costs 1" }
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }
}
