//! Why a battle came to a stalemate, read from what the survivors see and do in the cycle.

use sim_core::{Decision, Event, IntVector2D, Layer, Observer, SimulationManager};
use sim_core::{Thought, UnitId, UnitView};

use super::Narrator;
use crate::scenario::Area;

/// A long cycle in a big battle is sampled: about this many decisions are looked at.
const MOST_THOUGHTS: u64 = 2_000_000;

/// What keeps one unit from hurting another. Where several apply, the first is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Healing,
    Circling,
    OutOfReach,
    CannotTarget,
    /// A hidden unit picks no fights, so what it sees explains little.
    LyingInWait,
}

struct Witness<'a> {
    narrator: &'a Narrator<'a>,
    /// The first obstacle, with a unit that meets it and that unit's enemy.
    found: Option<(Obstacle, UnitId, UnitId)>,
}

impl Witness<'_> {
    fn note(&mut self, obstacle: Obstacle, unit: UnitId, enemy: UnitId) {
        self.found = self.found.into_iter().chain([(obstacle, unit, enemy)]).min();
    }

    fn can_hurt(&self, unit: &UnitView, layer: Layer) -> bool {
        let stats = self.narrator.scenario.kinds.get(unit.kind).stats();
        let hurts =
            stats.weapon.is_some_and(|it| it.targets.contains(layer) && it.damage_at(0) > 0);
        hurts && stats.seen_layers().contains(layer)
    }

    /// Whether any survivor could hurt any other, if only they met.
    fn anyone_could_fight(&self, battle: &SimulationManager) -> bool {
        [Layer::Ground, Layer::Air].into_iter().any(|layer| {
            let victims = || battle.units().filter(move |unit| unit.layer == layer && !unit.hidden);
            // Everyone is an enemy of at least one of two enemies, so two victims stand for all.
            let first = victims().next();
            let second =
                victims().find(|other| first.is_some_and(|first| other.is_enemy_of(first)));
            let mut attackers = battle.units().filter(|unit| self.can_hurt(unit, layer));
            attackers
                .any(|unit| first.into_iter().chain(second).any(|victim| victim.is_enemy_of(unit)))
        })
    }
}

impl Observer for Witness<'_> {
    fn on_event(&mut self, event: &Event) {
        if let Event::Hit { hit, damage: 1.., .. } = event {
            self.note(Obstacle::Healing, hit.attacker, hit.victim);
        }
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }

    fn on_thought(&mut self, thought: Thought) {
        let me = &self.narrator.cast[thought.unit.index()];
        let in_motion = matches!(thought.decision, Decision::MoveTowards(_) | Decision::Attack(_));
        for enemy in &thought.seen {
            let obstacle = match (self.can_hurt(me, enemy.layer), in_motion) {
                _ if me.hidden => Obstacle::LyingInWait,
                (true, true) => Obstacle::Circling,
                (true, false) => Obstacle::OutOfReach,
                (false, _) => Obstacle::CannotTarget,
            };
            self.note(obstacle, me.id, enemy.id);
        }
    }
}

/// A sentence or two on a `battle` that repeats every `period` frames.
pub(crate) fn diagnose(narrator: &Narrator<'_>, battle: &SimulationManager, period: u64) -> String {
    let mut witness = Witness { narrator, found: None };
    if !witness.anyone_could_fight(battle) {
        return "Cannot target: no survivor has a weapon for any enemy that is left to see."
            .to_owned();
    }
    let mut cycle = battle.clone();
    for _ in 0..period.min(1 + MOST_THOUGHTS / battle.units().count() as u64) {
        cycle.update_with(&mut witness);
    }
    let advice = advice(narrator, battle).unwrap_or_default();
    let Some((obstacle, unit, enemy)) = witness.found else {
        return format!("Out of sight: no survivor sees an enemy.{advice}");
    };
    let (unit, enemy) = (narrator.name(unit), narrator.name(enemy));
    match obstacle {
        Obstacle::Healing => {
            format!("Healing keeps up: {unit} hurts {enemy}, who always gets it back.")
        }
        Obstacle::Circling => format!(
            "Circling: {unit} sees {enemy}, but they keep moving and no blow lands.{advice}"
        ),
        Obstacle::OutOfReach => format!(
            "Out of reach: {unit} sees {enemy}, but has no attack from where it stands, and stays there."
        ),
        Obstacle::CannotTarget => {
            format!("Cannot target: {unit} sees {enemy}, but has no weapon that hurts it.{advice}")
        }
        Obstacle::LyingInWait => {
            format!("Out of sight: only the hidden see an enemy, as {unit} sees {enemy}.{advice}")
        }
    }
}

/// Suggests `advance`, if a survivor that could follow that order does not have it.
fn advice(narrator: &Narrator<'_>, battle: &SimulationManager) -> Option<String> {
    let scenario = narrator.scenario;
    let can_move: Vec<_> = scenario.kinds.kinds().iter().map(|kind| kind.can_move()).collect();
    let moves = |unit: &UnitView| can_move[unit.kind.index()];
    let orders = scenario.group_of_each_unit().map(|group| group.advance);
    let (idler, _) = (narrator.cast.iter().zip(orders))
        .find(|(unit, order)| order.is_none() && moves(unit) && battle.unit(unit.id).is_some())?;

    // Those who can all move meet in the middle. An enemy that cannot has to be visited.
    let enemies = battle.units().filter(|unit| unit.is_enemy_of(idler));
    let enemy = enemies.min_by_key(|unit| (!moves(unit), unit.hidden, unit.position))?;
    let tile = if moves(enemy) { Area::whole(scenario.board).centre() } else { enemy.position };

    // A crowd on one tile could be past the limits.
    let mut advised = scenario.clone();
    advised.groups.iter_mut().for_each(|group| group.advance = Some(tile));
    advised.checked().ok()?;
    let IntVector2D { x, y } = tile;
    Some(format!("\nTo make them meet, give the groups that can move `advance = [{x}, {y}]`."))
}
