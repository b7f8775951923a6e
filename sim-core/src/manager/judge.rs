//! The one place where a unit's decision is checked against the rules of the world.

use crate::engine::{Choice, Engine, Handle, Stride};
use crate::{Decision, IntVector2D, Layer, Refusal, System, UnitId};

/// A decision that has been allowed. Only this file makes one, so nothing unchecked is carried out.
pub(super) enum Allowed {
    Nothing,
    Step(Step),
    Shot(Shot),
    ChangeMode(&'static str),
    Cast(&'static str, IntVector2D),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) walker: Handle,
    pub(super) stride: Stride,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub(super) attacker: Handle,
    pub(super) tile: IntVector2D,
    /// The unit that it follows, if any.
    pub(super) target: Option<Handle>,
}

/// What a unit's choice comes to, or why it comes to nothing.
#[inline(always)]
pub(super) fn check(
    engine: &mut Engine,
    systems: &[Box<dyn System>],
    choice: Choice,
) -> Result<Allowed, Refusal> {
    let (unit, me) = (choice.unit, engine.view(choice.unit));
    match choice.decision {
        Decision::Wait => Ok(Allowed::Nothing),
        Decision::MoveTowards(goal) | Decision::Chase(goal) if goal == me.position => {
            Ok(Allowed::Nothing)
        }
        Decision::MoveTowards(_) | Decision::Chase(_) => {
            check_step(engine, choice).map(Allowed::Step)
        }
        Decision::Attack(tile) => check_shot(engine, unit, tile).map(Allowed::Shot),
        Decision::AttackUnit(target) => check_aimed_shot(engine, unit, target).map(Allowed::Shot),
        Decision::ChangeMode(mode) => Ok(Allowed::ChangeMode(mode)),
        Decision::Cast { spell, tile } => {
            let is_known = systems.iter().any(|system| system.carries_out(me.id, spell, tile));
            is_known.ok_or(Refusal::NoSystem)?;
            check_reach(engine, unit, tile).map(|()| Allowed::Cast(spell, tile))
        }
    }
}

#[inline(always)]
fn check_step(engine: &mut Engine, choice: Choice) -> Result<Step, Refusal> {
    let walker = choice.unit;
    let usual_step = choice.usual_step.ok_or(Refusal::CannotMove)?;
    (engine.countdowns(walker).rest == 0).ok_or(Refusal::Resting)?;
    let stride = engine.find_step(walker, choice.decision, usual_step)?;
    Ok(Step { walker, stride })
}

#[inline(always)]
pub(super) fn check_shot(
    engine: &Engine,
    attacker: Handle,
    tile: IntVector2D,
) -> Result<Shot, Refusal> {
    engine.stats(attacker).weapon.is_some().ok_or(Refusal::Unarmed)?;
    check_reach(engine, attacker, tile)?;
    let me = engine.view(attacker);
    if engine.battlefield().hides_tile(me, tile) {
        let mut there = engine.visible_on(tile);
        let has_a_flier = there.any(|it| it.layer == Layer::Air && it.is_enemy_of(me));
        has_a_flier.ok_or(Refusal::OutOfSight)?;
    }
    Ok(Shot { attacker, tile, target: None })
}

fn check_aimed_shot(engine: &Engine, attacker: Handle, target: UnitId) -> Result<Shot, Refusal> {
    let weapon = engine.stats(attacker).weapon.ok_or(Refusal::Unarmed)?;
    let target = engine.enemy_in_sight(attacker, target).ok_or(Refusal::OutOfSight)?;
    let victim = engine.view(target);
    weapon.targets.contains(victim.layer).ok_or(Refusal::OutOfReach)?;
    check_reach(engine, attacker, victim.position)?;
    Ok(Shot { attacker, tile: victim.position, target: Some(target) })
}

/// What an attack and a spell both need.
#[inline(always)]
fn check_reach(engine: &Engine, unit: Handle, tile: IntVector2D) -> Result<(), Refusal> {
    let (from, area) = (engine.view(unit).position, &engine.stats(unit).attack_area);
    // A tile so far off that this wraps round is out of reach all the same.
    let offset = [tile.x.wrapping_sub(from.x), tile.y.wrapping_sub(from.y)];
    area.contains(offset).ok_or(Refusal::OutOfReach)?;
    (engine.countdowns(unit).reload == 0).ok_or(Refusal::Reloading)
}
