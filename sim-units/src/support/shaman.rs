//! The shaman gives an ally that is fighting half as much power again.

use sim_core::{AttackIntent, BattleView, Event, Layers, Power, State, UnitId, UnitView};

use super::caster::Caster;
use super::spell::Spell;
use crate::{Kind, Stats};

const FRAMES_IT_LASTS: u8 = 8;

pub(crate) fn kind() -> Kind {
    let stats = Stats { vision: 5, sees: Some(Layers::NONE), ..Stats::new('Z', 45) };
    Kind::new("shaman", stats, |fighter, _| Box::new(Caster::new(fighter, Fury::default())))
}

#[derive(Clone, Debug, Default)]
struct Fury {
    /// By id: for how many more frames it lasts.
    frames_left: Vec<u8>,
    furious: Vec<UnitId>,
    attacked: Vec<UnitId>,
    calm_attackers: Vec<UnitId>,
}

impl Spell for Fury {
    fn name(&self) -> &'static str {
        "fury"
    }

    fn casting_range(&self) -> u8 {
        2
    }

    fn on_event(&mut self, event: &Event) {
        if let Event::Attacked(intent) = event {
            self.attacked.push(intent.attacker);
        }
    }

    fn needed_by(&mut self, battle: BattleView<'_>) -> &[UnitId] {
        self.frames_left.resize(battle.spawned() as usize, 0);
        self.calm_attackers.clear();
        self.calm_attackers
            .extend(self.attacked.drain(..).filter(|id| self.frames_left[id.index()] == 0));
        &self.calm_attackers
    }

    fn tick(&mut self) {
        self.furious.retain(|id| {
            self.frames_left[id.index()] -= 1;
            self.frames_left[id.index()] > 0
        });
    }

    fn land_on(&mut self, ally: &UnitView) -> Option<u32> {
        (self.frames_left[ally.id.index()] == 0).then(|| {
            self.frames_left[ally.id.index()] = FRAMES_IT_LASTS;
            self.furious.push(ally.id);
            0
        })
    }

    fn adjust_attack(&self, intent: &mut AttackIntent) {
        if let Power::Points(power) = &mut intent.weapon.power
            && self.frames_left[intent.attacker.index()] > 0
        {
            *power = power.saturating_add(*power / 2);
        }
    }

    fn save_state(&self, state: &mut State) {
        state.record((&self.frames_left, &self.attacked));
    }
}
