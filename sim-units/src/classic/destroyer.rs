//! The destroyer kills everyone on the board, every frame.

use sim_core::{Decision, Hit, Impact, Layers, Notepad, Power, Splash, Stats, Thinkable, Unit};
use sim_core::{Weapon, WorldView, capabilities};

use crate::{Fighter, Kind, delegate_to_fighter};

pub(crate) fn kind() -> Kind {
    let (power, splash) = (Power::Lethal, Splash::WholeBoard);
    let weapon = Weapon { power, splash, ..Weapon::new(0, 0, Layers::BOTH) };
    let stats = Stats { weapon: Some(weapon), ..Stats::new('D', 99) };
    Kind::new("destroyer", stats, |fighter| Destroyer { fighter })
        .acting("kills every enemy on the board")
}

#[derive(Clone, Debug, Hash)]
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
    capabilities!(thinks: self, moves: no, feels: no);

    fn on_attacked(&self, _: &Hit) -> Impact {
        Impact::Changed { damage: 1, why: "every hit on a destroyer costs 1" }
    }
}
