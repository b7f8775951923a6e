//! Watches what the survivors see and do, and notes what keeps them from winning.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::{Decision, Event, IntVector2D, Layer, Observer, Refusal, SimulationManager};
use sim_core::{Thought, UnitId, UnitView};
use sim_units::Action;

use super::advice::has;
use crate::story::Narrator;

/// What keeps one unit from hurting another. Where several apply, the first is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Obstacle {
    /// It does hurt the other, so if the battle repeats itself the harm is being undone.
    Hurting,
    HoldingFire,
    Circling,
    OutOfReach,
    CannotTarget,
    BehindAWall,
    /// A hidden unit picks no fights, so what it sees explains little.
    LyingInWait,
}

/// A walker that gets no nearer to its goal. Those with no way at all come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stuck {
    /// Who is in its way, unless it is the terrain.
    pub(super) behind: Option<UnitId>,
    pub(super) unit: UnitId,
    pub(super) goal: IntVector2D,
    pub(super) is_chasing: bool,
}

pub(super) struct Witness<'a> {
    pub(super) narrator: &'a Narrator<'a>,
    /// The first obstacle, with a unit that meets it and that unit's enemy.
    pub(super) found: Option<(Obstacle, UnitId, UnitId)>,
    /// Those who were refused a step, and have taken none since.
    stuck: BTreeMap<UnitId, Stuck>,
    /// Those who have seen an enemy that they could hurt.
    hunters: BTreeSet<UnitId>,
}

impl<'a> Witness<'a> {
    pub(super) const fn new(narrator: &'a Narrator<'a>) -> Self {
        Self { narrator, found: None, stuck: BTreeMap::new(), hunters: BTreeSet::new() }
    }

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

    /// A walker whose getting through would make a difference to `battle`.
    pub(super) fn most_stuck(&self, battle: &SimulationManager) -> Option<Stuck> {
        // A crowd that stands round its goal has arrived, and so has a unit beside a wall.
        let goals: BTreeSet<_> = self.stuck.values().map(|it| it.goal).collect();
        let reached = battle.units().filter(|unit| goals.contains(&unit.position));
        let reached: BTreeSet<_> = reached.map(|unit| (unit.position, unit.team)).collect();
        let matters = |stuck: &Stuck| {
            let Some(unit) = battle.unit(stuck.unit) else { return false };
            let is_with_the_crowd =
                stuck.behind.is_some() && reached.contains(&(stuck.goal, unit.team));
            match stuck.is_chasing {
                true => self.hunters.contains(&unit.id),
                false => unit.position.manhattan_distance(stuck.goal) > 1 && !is_with_the_crowd,
            }
        };
        self.stuck.values().copied().filter(matters).min()
    }
}

impl Observer for Witness<'_> {
    fn on_event(&mut self, event: &Event) {
        match *event {
            Event::Hit { hit, damage: 1.., .. } => {
                self.note(Obstacle::Hurting, hit.attacker, hit.victim)
            }
            Event::Moved { unit, .. } => drop(self.stuck.remove(&unit)),
            Event::Refused { unit, decision, cause } => {
                let (goal, behind) = match (decision.goal(), cause) {
                    (Some(goal), Refusal::NoWay) => (goal, None),
                    (Some(goal), Refusal::Blocked { by }) => (goal, Some(by)),
                    _ => return,
                };
                let is_chasing = matches!(decision, Decision::Chase(_));
                self.stuck.insert(unit, Stuck { behind, unit, goal, is_chasing });
            }
            _ => {}
        }
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }

    fn on_thought(&mut self, thought: Thought) {
        let me = &self.narrator.cast[thought.unit.index()];
        let attacks = matches!(thought.decision, Decision::Attack(_) | Decision::AttackUnit(_));
        let in_motion = attacks || thought.decision.goal().is_some();
        let holds_fire =
            self.narrator.kind(me.id).behaviour().is_some_and(|rules| !has(rules, &Action::Attack));
        for enemy in &thought.seen {
            let can_hurt = self.can_hurt(me, enemy.layer);
            if can_hurt {
                self.hunters.insert(me.id);
            }
            let obstacle = match (can_hurt, in_motion) {
                _ if me.hidden => Obstacle::LyingInWait,
                (true, _) if holds_fire => Obstacle::HoldingFire,
                (true, true) => Obstacle::Circling,
                (true, false) => Obstacle::OutOfReach,
                (false, _) => Obstacle::CannotTarget,
            };
            self.note(obstacle, me.id, enemy.id);
        }
        for enemy in &thought.hidden {
            self.note(Obstacle::BehindAWall, me.id, enemy.id);
        }
    }
}
