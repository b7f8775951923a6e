//! The medic heals a hurt ally, frame by frame, until it is whole.

use sim_core::{BattleView, Event, Layers, State, UnitId, UnitView};

use super::caster::Caster;
use super::spell::Spell;
use crate::{Kind, Stats};

const HP_A_FRAME: u32 = 5;

pub(crate) fn kind() -> Kind {
    let stats = Stats { vision: 5, sees: Some(Layers::NONE), ..Stats::new('H', 60) };
    Kind::new("medic", stats, |fighter, _| Box::new(Caster::new(fighter, Heal::default())))
}

#[derive(Clone, Copy, Debug, Default)]
struct Patient {
    listed: bool,
    healed_this_frame: bool,
}

#[derive(Clone, Debug, Default)]
struct Heal {
    /// By id.
    patients: Vec<Patient>,
    hurt: Vec<UnitId>,
}

impl Spell for Heal {
    fn name(&self) -> &'static str {
        "healing"
    }

    fn casting_range(&self) -> u8 {
        1
    }

    fn on_event(&mut self, event: &Event) {
        if let Event::Hit { hit, .. } = event
            && !std::mem::replace(&mut self.patients[hit.victim.index()].listed, true)
        {
            self.hurt.push(hit.victim);
        }
    }

    fn needed_by(&mut self, battle: BattleView<'_>) -> &[UnitId] {
        // A newcomer may have arrived wounded.
        self.hurt.extend((self.patients.len() as u32..battle.spawned()).map(UnitId));
        self.patients.resize(battle.spawned() as usize, Patient::default());
        self.hurt.retain(|&id| {
            let listed = battle.unit(id).is_some_and(|unit| unit.hp < unit.max_hp);
            self.patients[id.index()] = Patient { listed, healed_this_frame: false };
            listed
        });
        &self.hurt
    }

    fn land_on(&mut self, ally: &UnitView) -> Option<u32> {
        let healed = &mut self.patients[ally.id.index()].healed_this_frame;
        (ally.hp < ally.max_hp && !std::mem::replace(healed, true)).then_some(HP_A_FRAME)
    }

    /// Who is hurt follows from everyone's HP, which the manager compares itself.
    fn save_state(&self, _: &mut State) {}
}
