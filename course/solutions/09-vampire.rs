//! A vampire regains half of the damage that it deals in a frame, rounded down, if it survives.

mod check;

use std::collections::BTreeMap;

use sim_core::{Arrival, BattleView, Effect, Event, System, UnitId};
use sim_core::{Decision, Notepad, Thinkable, Unit, WorldView, capabilities};
use sim_units::{Fighter, delegate_to_fighter};

#[derive(Clone, Debug, Hash)]
struct Vampire {
    fighter: Fighter,
}

impl Thinkable for Vampire {
    fn think(&mut self, world: &WorldView<'_>, notepad: &mut Notepad) -> Decision {
        self.fighter.shoot(world, notepad).unwrap_or(Decision::Wait)
    }
}

impl Unit for Vampire {
    delegate_to_fighter!(fighter);
    capabilities!(thinks: self, moves: no, feels: no);

    fn on_spawn(&mut self, arrival: &mut Arrival<'_>) {
        arrival.system::<Thirst>().dealt.insert(self.body().view().id, 0);
    }
}

#[derive(Clone, Debug, Default, Hash)]
struct Thirst {
    /// The damage that each vampire has dealt in this frame.
    dealt: BTreeMap<UnitId, u32>,
}

impl System for Thirst {
    fn on_event(&mut self, event: &Event) {
        if let Event::Hit { hit, damage, .. } = event
            && let Some(dealt) = self.dealt.get_mut(&hit.attacker)
        {
            *dealt = dealt.saturating_add(*damage);
        }
    }

    fn give_effects(&mut self, _: BattleView<'_>, effects: &mut Vec<Effect>) {
        for (&id, dealt) in self.dealt.iter_mut().filter(|(_, dealt)| **dealt > 0) {
            let hp = std::mem::take(dealt) / 2;
            effects.push(Effect { name: "blood", source: id, target: id, hp });
        }
    }
}
