//! The shaman gives an ally that is fighting half as much power again.

use sim_core::{AttackArea, AttackIntent, BattleView, Event, LastingEffect, Layers, Power};
use sim_core::{Stats, UnitId, UnitView};

use crate::{Kind, Spell};

const PER_CENT_ADDED: u32 = 50;
const FRAMES_IT_LASTS: u64 = 8;

pub(crate) fn kind() -> Kind {
    let attack_area = AttackArea::drawn("ooooo\nooooo\noo@oo\nooooo\nooooo");
    let stats = Stats { vision: 5, sees: Some(Layers::NONE), attack_area, ..Stats::new('Z', 45) };
    Kind::caster("shaman", stats, Fury::default(), PER_CENT_ADDED)
        .acting("gives fury to an ally in sight that is fighting; advance")
}

#[derive(Clone, Copy, Debug, Default, Hash)]
struct Temper {
    frames_left: u32,
    per_cent: u32,
}

#[derive(Clone, Debug, Default, Hash)]
struct Fury {
    /// By id.
    tempers: Vec<Temper>,
    /// Those who attacked in the last frame.
    attacked: Vec<UnitId>,
}

impl Spell for Fury {
    fn name(&self) -> &'static str {
        "fury"
    }

    fn needed_by(&mut self, battle: BattleView<'_>, needy: &mut Vec<UnitId>) {
        self.tempers.resize(battle.spawned() as usize, Temper::default());
        needy
            .extend(self.attacked.drain(..).filter(|id| self.tempers[id.index()].frames_left == 0));
    }

    fn land_on(&mut self, ally: &UnitView, per_cent: u32, frames: Option<u64>) -> Option<u32> {
        let temper = Some(&mut self.tempers[ally.id.index()]).filter(|it| it.frames_left == 0)?;
        *temper = Temper { frames_left: frames.unwrap_or(FRAMES_IT_LASTS) as u32, per_cent };
        Some(0)
    }

    fn on_event(&mut self, event: &Event) {
        if let Event::Attacked(intent) = event {
            self.attacked.push(intent.attacker);
        }
    }

    fn lasts(&self) -> bool {
        true
    }

    fn effect_on(&self, unit: UnitId) -> Option<LastingEffect> {
        let &Temper { frames_left, per_cent } = self.tempers.get(unit.index())?;
        (frames_left > 0).then_some(LastingEffect {
            name: self.name(),
            frames_left,
            power: per_cent,
        })
    }

    fn tick(&mut self) {
        for temper in &mut self.tempers {
            *temper = match temper.frames_left {
                0 | 1 => Temper::default(),
                frames => Temper { frames_left: frames - 1, ..*temper },
            };
        }
    }

    fn adjust_attack(&self, intent: &mut AttackIntent) {
        if let Power::Points(power) = &mut intent.weapon.power {
            let per_cent = 100 + u64::from(self.tempers[intent.attacker.index()].per_cent);
            *power =
                (u64::from(*power).saturating_mul(per_cent) / 100).try_into().unwrap_or(u32::MAX);
        }
    }
}
