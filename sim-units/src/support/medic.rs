//! The medic heals a hurt ally, frame by frame, until it is whole.

use sim_core::{AttackArea, BattleView, Layers, Stats, UnitId, UnitView};

use crate::{Kind, Spell};

const HP_RESTORED: u32 = 5;

pub(crate) fn kind() -> Kind {
    let attack_area = AttackArea::drawn("ooo\no@o\nooo");
    let stats = Stats { vision: 5, sees: Some(Layers::NONE), attack_area, ..Stats::new('H', 60) };
    Kind::caster("medic", stats, Heal, HP_RESTORED).acting("heals a hurt ally in sight; advance")
}

#[derive(Clone, Debug, Hash)]
struct Heal;

const fn is_hurt(unit: &UnitView) -> bool {
    unit.hp < unit.max_hp
}

impl Spell for Heal {
    fn name(&self) -> &'static str {
        "healing"
    }

    fn needed_by(&mut self, battle: BattleView<'_>, needy: &mut Vec<UnitId>) {
        needy.extend(battle.units().filter(|unit| is_hurt(unit)).map(|unit| unit.id));
    }

    fn land_on(&mut self, ally: &UnitView, power: u32, _: Option<u64>) -> Option<u32> {
        is_hurt(ally).then_some(power)
    }
}
