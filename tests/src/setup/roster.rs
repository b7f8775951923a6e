//! Random kinds that use every key of a roster.

use super::dice::Dice;
use crate::reference::Condition::{EnemyWithin, HpBelow, Outnumbered, Reloading};
use crate::reference::Deed::{Advance, Attack, Chase, FirstOf, GoHome, Patrol, Retreat, Wait};
use crate::reference::Filter::{AirFirst, Farthest, HighestHp, LowestHp, Nearest, Prefer};
use crate::reference::{Filter, Kind, Layer, Rule, Stats};

/// Every tag that is not the name of a kind.
pub(super) const TAGS: &[&str] = &["armoured", "light"];

const BONUSES: [&[(&str, u32)]; 4] =
    [&[], &[("armoured", 7)], &[("light", 3), ("armoured", 1), ("marine", 5)], &[("wraith", 20)]];

const CHAINS: [&[Filter]; 7] = [
    &[],
    &[LowestHp],
    &[Nearest, LowestHp],
    &[AirFirst, HighestHp],
    &[Farthest],
    &[Prefer(&[("armoured", 2), ("marine", 1), ("medic", 3)]), Nearest],
    &[Prefer(&[("light", -1), ("tank", -2), ("wraith", 1)])],
];

const ATTACK: Rule = Rule(Attack, &[]);
const CHASE: Rule = Rule(Chase, &[]);
const ADVANCE: Rule = Rule(Advance, &[]);

const BEHAVIOURS: [&[Rule]; 10] = [
    &[ATTACK],
    Rule::CHASE,
    &[ATTACK, CHASE, ADVANCE, Rule(GoHome, &[])],
    &[ATTACK, ADVANCE, Rule(Patrol, &[])],
    &[Rule(Retreat, &[Reloading(true), EnemyWithin(3)]), ATTACK, CHASE, ADVANCE],
    &[Rule(FirstOf(&[Rule(Retreat, &[]), Rule(GoHome, &[])]), &[HpBelow(50)]), ATTACK, CHASE],
    &[Rule(Retreat, &[Outnumbered(true)]), ATTACK, Rule(Chase, &[Outnumbered(false)]), ADVANCE],
    &[Rule(Attack, &[Reloading(false)]), CHASE, Rule(Patrol, &[])],
    &[Rule(Wait, &[HpBelow(30), Outnumbered(false)]), Rule(Attack, &[EnemyWithin(2)]), ADVANCE],
    &[Rule(FirstOf(&[ATTACK, Rule(Retreat, &[HpBelow(100)])]), &[EnemyWithin(4)]), ADVANCE, CHASE],
];

/// Changes only what a kind with this base may change.
pub(super) fn random_stats(kind: Kind, frames_per_second: u32, dice: &mut Dice) -> Stats {
    let body = Stats {
        layer: dice.one_of(&[kind.stats().layer, kind.stats().layer, Layer::Ground, Layer::Air]),
        hp: dice.one_of(&[10, 40, 40, 150]),
        armour: dice.one_of(&[0, 0, 1, 6]),
        tags: dice.one_of(&[&[], &TAGS[..1], &TAGS[1..], TAGS]),
        cooldown: 1000u32.div_ceil(frames_per_second) + dice.one_of(&[0, 0, 250, 1000, 1337]),
        ..kind.stats()
    };
    let speed = frames_per_second * dice.one_of(&[0, 333, 500, 750, 1000, 1000, 1000, 1000]);
    let vision = dice.one_of(&[2, 3, 5, 5, 9, 12]);
    let most = dice.one_of(&[1, 1, 2, 4, 7]).min(vision);
    let range = dice.chance(70).then(|| (dice.one_of(&[0, 0, 0, 2]).min(most), most));
    let targets = if dice.chance(70) { Layer::BOTH } else { dice.layers() };
    let shooter = Stats { targets, sees: targets, shots: dice.one_of(&[1, 1, 2, 3]), ..body };
    let (power, splash) = (dice.below(12), dice.one_of(&[0, 0, 0, 1, 2]));
    let armed = Stats { power, splash, bonus: dice.one_of(&BONUSES), ..shooter };
    let watchful =
        Stats { vision, sees: if dice.chance(80) { targets } else { dice.layers() }, ..armed };
    let (aims_at_units, attack) = (dice.chance(70), dice.one_of(&CHAINS));
    let fighter = Stats { range, aims_at_units, attack, ..watchful };
    let caster = Stats { vision, range, speed, ..body };
    match kind {
        Kind::Destroyer => shooter,
        Kind::Mine => armed,
        Kind::SmartMine => watchful,
        Kind::Turret => fighter,
        Kind::Tank => Stats { speed, ..fighter },
        Kind::Marine | Kind::Wraith => Stats { speed, chase: dice.one_of(&CHAINS), ..fighter },
        Kind::Medic => Stats { power: 1 + dice.below(9), ..caster },
        Kind::Shaman => {
            let duration = dice.one_of(&[None, Some(400), Some(2500)]);
            Stats { power: dice.one_of(&[30, 50, 200]), duration, ..caster }
        }
        Kind::Custom => {
            let behaviour = dice.one_of(&BEHAVIOURS);
            let chase = if behaviour.contains(&CHASE) { dice.one_of(&CHAINS) } else { body.chase };
            Stats { speed, behaviour, chase, ..fighter }
        }
    }
}
