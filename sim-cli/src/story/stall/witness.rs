//! Watches what the survivors see and do, and notes what keeps them from winning.

use sim_core::{Decision, Event, Layer, Observer, SimulationManager, Thought, UnitId, UnitView};

use crate::story::Narrator;

/// What keeps one unit from hurting another. Where several apply, the first is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    /// It does hurt the other, so if the battle repeats itself the harm is being undone.
    Hurting,
    Circling,
    OutOfReach,
    CannotTarget,
    /// A hidden unit picks no fights, so what it sees explains little.
    LyingInWait,
}

pub(super) struct Witness<'a> {
    pub(super) narrator: &'a Narrator<'a>,
    /// The first obstacle, with a unit that meets it and that unit's enemy.
    pub(super) found: Option<(Obstacle, UnitId, UnitId)>,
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
    pub(super) fn anyone_could_fight(&self, battle: &SimulationManager) -> bool {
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
            self.note(Obstacle::Hurting, hit.attacker, hit.victim);
        }
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }

    fn on_thought(&mut self, thought: Thought) {
        let me = &self.narrator.cast[thought.unit.index()];
        let in_motion = matches!(
            thought.decision,
            Decision::MoveTowards(_)
                | Decision::Chase(_)
                | Decision::Attack(_)
                | Decision::AttackUnit(_)
        );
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
