//! Makes a kind from its base and the fields that a description changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use sim_ai::chain::{Clockwise, LayerFirst, LowestHp, Nearest};
use sim_ai::weighted::Heaviest;
use sim_core::{KindId, Power, Splash, UnitView, Weapon};

use crate::{Chain, Kind, KindError, KindProblem, KindSpec, Rank, Stats, plain_name};

/// Every kind's id, by its plain name.
type Ids = BTreeMap<String, KindId>;

pub(super) fn derive(spec: &KindSpec, base: &Kind, ids: &Ids) -> Result<Kind, KindError> {
    check_keys(spec, base)?;
    let old = base.stats();
    let chain = |key, ranks: &Option<Vec<Rank>>, inherited: &Option<Chain>| match ranks {
        Some(ranks) if inherited.is_some() => build_chain(spec, key, ranks, ids).map(Some),
        _ => Ok(inherited.clone()),
    };
    let stats = Stats {
        symbol: spec.symbol.unwrap_or(old.symbol),
        hp: spec.hp.unwrap_or(old.hp),
        layer: spec.layer.unwrap_or(old.layer),
        hidden: old.hidden,
        vision: spec.vision.unwrap_or(old.vision),
        sees: spec.sees.or(old.sees),
        weapon: old.weapon.map(|weapon| Weapon {
            power: spec.power.map_or(weapon.power, Power::Points),
            splash: spec.splash.map_or(weapon.splash, Splash::Radius),
            targets: spec.targets.unwrap_or(weapon.targets),
        }),
        attack_area: spec.attack_area.as_ref().unwrap_or(&old.attack_area).clone(),
        attack: chain("attack", &spec.attack, &old.attack)?,
        chase: chain("chase", &spec.chase, &old.chase)?,
    };
    let (reach, vision) = (stats.attack_area.reach(), stats.vision);
    if reach > vision.into() {
        let key = if spec.attack_area.is_some() { "attack_area" } else { "vision" };
        return Err(spec.error(Some(key), KindProblem::ReachBeyondVision { reach, vision }));
    }
    let required = [
        ("hp", spec.hp.is_some()),
        ("power", spec.power.is_some()),
        ("vision", spec.vision.is_some()),
    ];
    if let Some(&(key, _)) = required.iter().find(|(_, given)| spec.base.is_none() && !given) {
        return Err(spec.error(None, KindProblem::Missing(key)));
    }
    let mut kind = base.variant(&spec.name, stats);
    kind.movement = spec.movement.or(base.movement);
    Ok(kind)
}

/// Refuses a field that the base's behaviour would never read.
fn check_keys(spec: &KindSpec, base: &Kind) -> Result<(), KindError> {
    let Stats { weapon, attack, chase, .. } = base.stats();
    let has_chase = spec.chase.as_ref().is_some_and(|ranks| !ranks.is_empty());
    let given_and_usable = [
        ("power", spec.power.is_some(), weapon.is_some_and(|it| it.power != Power::Lethal)),
        ("splash", spec.splash.is_some(), weapon.is_some_and(|it| it.splash != Splash::WholeBoard)),
        ("targets", spec.targets.is_some(), weapon.is_some()),
        ("vision", spec.vision.is_some(), base.looks),
        ("sees", spec.sees.is_some(), base.looks && weapon.is_some()),
        ("attack_area", spec.attack_area.is_some(), attack.is_some()),
        ("attack", spec.attack.is_some(), attack.is_some()),
        ("chase", has_chase, chase.is_some()),
        ("movement", spec.movement.is_some(), base.movement.is_some()),
    ];
    let unusable = |key, by| Err(spec.error(Some(key), KindProblem::Unusable { key, by }));
    if let Some(&(key, ..)) = given_and_usable.iter().find(|(_, given, usable)| *given && !usable) {
        return unusable(key, format!("its base `{}`", base.name()));
    }
    if has_chase && spec.movement.or(base.movement).is_some_and(|movement| !movement.chases()) {
        return unusable("chase", "a kind that holds or patrols".to_owned());
    }
    Ok(())
}

fn build_chain(
    spec: &KindSpec,
    key: &'static str,
    ranks: &[Rank],
    ids: &Ids,
) -> Result<Chain, KindError> {
    // The kind itself adds the first stages and the last.
    let ranks = ranks.strip_suffix(&[Rank::Clockwise]).unwrap_or(ranks);
    ranks.iter().try_fold(Chain::new(), |chain, rank| {
        Ok(match rank {
            Rank::InAttackArea if key == "chase" => {
                let problem =
                    KindProblem::Unusable { key: "in-attack-area", by: "a chase chain".to_owned() };
                return Err(spec.error(Some(key), problem));
            }
            Rank::InVision | Rank::InAttackArea => chain,
            Rank::LayerFirst(layer) => chain.then(LayerFirst(*layer)),
            Rank::Nearest => chain.then(Nearest),
            Rank::LowestHp => chain.then(LowestHp),
            Rank::Clockwise => chain.then(Clockwise::YDown),
            Rank::HighestHp => chain.keep_lowest("highest HP", |unit, _, _| Reverse(unit.hp)),
            Rank::Farthest => chain.keep_lowest("farthest", |unit, from, _| {
                Reverse(from.manhattan_distance(unit.position))
            }),
            Rank::Prefer(named) => {
                let mut weights = BTreeMap::new();
                for (name, weight) in named {
                    let unknown = || spec.error(Some(key), KindProblem::UnknownKind(name.clone()));
                    weights.insert(*ids.get(&plain_name(name)).ok_or_else(unknown)?, *weight);
                }
                // Every kind that is based on this one clones the chain, but shares the weights.
                let weights = Arc::new(weights);
                let weigh = move |unit: &UnitView| weights.get(&unit.kind).copied().unwrap_or(0);
                chain.then(Heaviest::new("prefer", weigh))
            }
        })
    })
}
