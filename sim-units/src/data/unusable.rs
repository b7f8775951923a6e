//! Refuses a field of a description that would have no effect.

use std::sync::Arc;

use sim_core::{Power, Splash, Thousandths};

use crate::{Kind, KindError, KindProblem, KindSpec, Rank};

impl KindSpec {
    pub(super) fn unusable(&self, key: &'static str, by: String) -> KindError {
        self.error(Some(key), KindProblem::Unusable { key, by })
    }
}

pub(super) fn check_keys(spec: &KindSpec, base: &Arc<Kind>) -> Result<(), KindError> {
    let (weapon, spell) = (base.stats().weapon, base.spell());
    let has_points = weapon.is_some_and(|it| it.power != Power::Lethal);
    let (picks_targets, is_data) = (base.attack.is_some(), base.behaviour.is_some());
    let has_chase = spec.chase.as_ref().is_some_and(|ranks| !ranks.is_empty());
    let has_speed = spec.speed.is_some_and(|speed| speed > Thousandths::ZERO);
    let given_and_usable = [
        ("power", spec.power.is_some(), has_points || spell.is_some()),
        ("splash", spec.splash.is_some(), weapon.is_some_and(|it| it.splash != Splash::WholeBoard)),
        ("targets", spec.targets.is_some(), weapon.is_some()),
        ("shots", spec.shots.is_some(), weapon.is_some()),
        ("bonus", spec.bonus.is_some(), has_points),
        ("cooldown", spec.cooldown.is_some(), weapon.is_some() || spell.is_some()),
        ("duration", spec.duration.is_some(), spell.is_some_and(|spell| spell.lasts())),
        ("speed", has_speed, !has_speed || is_data || base.is_movable()),
        ("vision", spec.vision.is_some(), base.looks),
        ("sees", spec.sees.is_some(), base.looks && weapon.is_some()),
        ("attack_area", spec.attack_area.is_some(), picks_targets),
        ("range", spec.range.is_some(), picks_targets || spell.is_some()),
        ("aim", spec.aim.is_some(), picks_targets),
        ("attack", spec.attack.is_some(), picks_targets),
        ("chase", has_chase, base.chase.is_some()),
        ("movement", spec.movement.is_some(), is_data),
        ("behaviour", spec.behaviour.is_some(), is_data),
    ];
    if let Some(&(key, ..)) = given_and_usable.iter().find(|(_, given, usable)| *given && !usable) {
        return Err(spec.unusable(key, format!("its base `{}`", base.name())));
    }
    if spec.chase.iter().flatten().any(|rank| *rank == Rank::InAttackArea) {
        let problem =
            KindProblem::Unusable { key: "in-attack-area", by: "a chase chain".to_owned() };
        return Err(spec.error(Some("chase"), problem));
    }
    let rivals = [
        ("range", "attack_area", spec.range.is_some() && spec.attack_area.is_some()),
        ("behaviour", "movement", spec.behaviour.is_some() && spec.movement.is_some()),
    ];
    match rivals.iter().find(|(.., has_both)| *has_both) {
        Some(&(key, other, _)) => Err(spec.error(Some(key), KindProblem::Both(key, other))),
        None => Ok(()),
    }
}
