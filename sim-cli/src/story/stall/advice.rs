//! What would bring the survivors together.

use std::sync::Arc;

use sim_core::{IntVector2D, SimulationManager, UnitView};
use sim_units::{Action, Kind, Rule};

use crate::scenario::Area;
use crate::story::Narrator;

/// Suggests `advance`, if a survivor that could follow that order does not have it.
pub(super) fn to_advance(narrator: &Narrator<'_>, battle: &SimulationManager) -> Option<String> {
    let scenario = narrator.scenario;
    let can_move: Vec<_> = scenario.kinds.kinds().iter().map(follows_orders).collect();
    let moves = |unit: &UnitView| can_move[unit.kind.index()];
    let orders = scenario.group_of_each_unit().map(|group| group.advance);
    let (idler, _) = (narrator.cast.iter().zip(orders))
        .find(|(unit, order)| order.is_none() && moves(unit) && battle.unit(unit.id).is_some())?;

    // Those who can all move meet in the middle. An enemy that cannot has to be visited.
    let enemies = battle.units().filter(|unit| unit.is_enemy_of(idler));
    let enemy = enemies.min_by_key(|unit| (!moves(unit), unit.hidden, unit.position))?;
    // The middle of a map may be inside a wall.
    let tile = if moves(enemy) && scenario.map.is_none() {
        Area::whole(scenario.board).centre()
    } else {
        enemy.position
    };

    // A crowd on one tile could be past the limits.
    let mut advised = scenario.clone();
    advised.groups.iter_mut().for_each(|group| group.advance = Some(tile));
    advised.checked().ok()?;
    let IntVector2D { x, y } = tile;
    Some(format!("To make them meet, give the groups that can move `advance = [{x}, {y}]`."))
}

/// A survivor that has an order to advance, and no way to follow it.
pub(super) fn vain_order<'a>(
    narrator: &Narrator<'_>,
    battle: &'a SimulationManager,
) -> Option<&'a UnitView> {
    let scenario = narrator.scenario;
    let follows_orders: Vec<_> = scenario.kinds.kinds().iter().map(follows_orders).collect();
    let groups: Vec<_> = scenario.group_of_each_unit().collect();
    battle.units().find(|unit| {
        groups[unit.id.index()].advance.is_some_and(|goal| goal != unit.position)
            && !follows_orders[unit.kind.index()]
    })
}

fn follows_orders(kind: &Arc<Kind>) -> bool {
    let has_the_rule = kind.behaviour().is_none_or(|rules| has(rules, &Action::Advance));
    kind.can_move() && has_the_rule
}

/// Whether `action` is anywhere in the `rules`.
pub(super) fn has(rules: &[Rule], action: &Action) -> bool {
    rules.iter().any(|rule| match &rule.action {
        Action::FirstOf(rules) => has(rules, action),
        other => other == action,
    })
}
