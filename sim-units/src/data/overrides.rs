//! Makes a kind from its base and the fields that a description changes.

use std::sync::Arc;

use sim_core::{Aim, AttackArea, Power, Splash, Stats, Weapon};

use super::unusable::check_keys;
use crate::behaviour::{Behaviour, first_unreachable};
use crate::{Kind, KindError, KindProblem, KindSpec, Movement};

/// Its chains are not yet built: they may prefer kinds that come later.
pub(super) fn derive(spec: &KindSpec, base: &Arc<Kind>) -> Result<Kind, KindError> {
    check_keys(spec, base)?;
    let mut kind = Kind::clone(base);
    kind.name.clone_from(&spec.name);
    if spec.base.is_some() {
        kind.bases.insert(0, base.name.clone());
    }
    kind.cost = spec.cost.or(base.cost);
    kind.stats = Arc::new(stats(spec, base));
    check_reach(spec, &kind)?;
    check_required(spec)?;

    if let Some((attack, ranks)) = kind.attack.as_mut().zip(spec.attack.as_ref()) {
        attack.describe(ranks);
    }
    if let Some((chase, ranks)) = kind.chase.as_mut().zip(spec.chase.as_ref()) {
        chase.describe(ranks);
    }
    if let Some(rules) = spec.behaviour.clone().or(spec.movement.map(Movement::rules)) {
        if let Some((path, why)) = first_unreachable(&rules) {
            return Err(spec.error(Some("behaviour"), KindProblem::UnreachableRule { path, why }));
        }
        kind.behaviour = Some(Behaviour::new(rules));
    }
    if spec.chase.as_ref().is_some_and(|ranks| !ranks.is_empty()) && kind.chase_chain().is_none() {
        let by = if spec.behaviour.is_some() { "never chases" } else { "holds or patrols" };
        return Err(spec.unusable("chase", format!("a kind that {by}")));
    }
    if let Some((_, potency)) = &mut kind.spell {
        potency.power = spec.power.unwrap_or(potency.power);
        potency.duration = spec.duration.or(potency.duration);
    }
    Ok(kind)
}

fn stats(spec: &KindSpec, base: &Kind) -> Stats {
    let old = base.stats();
    let ring = spec.range.as_ref().map(|range| AttackArea::ring(*range.start(), *range.end()));
    Stats {
        symbol: spec.symbol.unwrap_or(old.symbol),
        hp: spec.hp.unwrap_or(old.hp),
        layer: spec.layer.unwrap_or(old.layer),
        vision: spec.vision.unwrap_or(old.vision),
        sees: spec.sees.or(old.sees),
        weapon: old.weapon.map(|weapon| Weapon {
            power: spec.power.map_or(weapon.power, Power::Points),
            splash: spec.splash.map_or(weapon.splash, Splash::Radius),
            targets: spec.targets.unwrap_or(weapon.targets),
            aim: spec.aim.or(ring.as_ref().map(|_| Aim::Unit)).unwrap_or(weapon.aim),
            shots: spec.shots.unwrap_or(weapon.shots),
        }),
        attack_area: ring.or(spec.attack_area.clone()).unwrap_or_else(|| old.attack_area.clone()),
        cooldown: spec.cooldown.unwrap_or(old.cooldown),
        speed: spec.speed.unwrap_or(old.speed),
        armour: spec.armour.unwrap_or(old.armour),
        tags: spec.tags.clone().unwrap_or_else(|| base.own_tags().to_vec()),
        bonus: spec.bonus.as_ref().unwrap_or(&old.bonus).clone(),
        ..*old
    }
}

/// A caster may be made to see less far than it casts, but not be given a `range` beyond its vision.
fn check_reach(spec: &KindSpec, kind: &Kind) -> Result<(), KindError> {
    let (key, checked) = match (&spec.range, &spec.attack_area) {
        (Some(_), _) => ("range", kind.stats.check_area()),
        (None, Some(_)) => ("attack_area", kind.stats.check_reach()),
        (None, None) => ("vision", kind.stats.check_reach()),
    };
    checked.map_err(|why| spec.error(Some(key), KindProblem::BadStats(why)))
}

fn check_required(spec: &KindSpec) -> Result<(), KindError> {
    let required = [
        ("hp", spec.hp.is_some()),
        ("power", spec.power.is_some()),
        ("vision", spec.vision.is_some()),
    ];
    match required.iter().find(|(_, given)| spec.base.is_none() && !given) {
        Some(&(key, _)) => Err(spec.error(None, KindProblem::Missing(key))),
        None => Ok(()),
    }
}
