//! The autocast dispatcher, adapted as a system of the manager.

use std::hash::{Hash, Hasher};

use sim_ai::autocast::{Dispatcher, Policy, Subscription};
use sim_core::{AttackIntent, BattleView, Effect, Event, IntVector2D, LastingEffect, Order};
use sim_core::{System, UnitId};

use super::queue::Queue;
use super::rota::{Casters, Enrolled, Need, Rota, Topic};
use crate::{Fighter, Spell};

/// Matches needs with casters as a frame begins, and lands their spells after damage.
#[derive(Clone, Debug)]
pub(super) struct SpellDispatch {
    dispatcher: Dispatcher<UnitId, Topic>,
    spells: Vec<Box<dyn Spell>>,
    casters: Casters,
    needy: Vec<UnitId>,
    queue: Queue,
    /// This frame's needs that got a caster, in the order in which they were served.
    assigned: Vec<(Need, UnitId)>,
}

impl Default for SpellDispatch {
    fn default() -> Self {
        Self {
            dispatcher: Dispatcher::new(Policy::Nearest),
            spells: Vec::new(),
            casters: Casters::default(),
            needy: Vec::new(),
            queue: Queue::default(),
            assigned: Vec::new(),
        }
    }
}

impl SpellDispatch {
    /// A spell that is new to the battle first catches up on the events that it has `missed`.
    pub(super) fn enrol(
        &mut self,
        caster: &Fighter,
        spell: &dyn Spell,
        dose: (u32, Option<u64>),
        missed: impl Iterator<Item = Event>,
    ) {
        let view = caster.body.view();
        // With no team, it has no one to serve.
        let Some(team) = view.team else { return };
        let known = self.spells.iter().position(|it| it.name() == spell.name());
        let index = known.unwrap_or_else(|| {
            let mut spell = dyn_clone::clone_box(spell);
            missed.for_each(|event| spell.on_event(&event));
            self.spells.push(spell);
            self.spells.len() - 1
        });
        let subscription = Subscription {
            topic: Topic { spell: index as u16, team },
            detection_range: caster.kind().stats().vision,
            // The caster itself knows the shape of its range.
            casting_range: 0,
        };
        self.dispatcher.subscribe(view.id, view.position, subscription);
        self.casters.insert(
            view.id,
            Enrolled { advance: caster.advance_tile(), dose, errand: None, has_cast: false },
        );
    }
}

impl System for SpellDispatch {
    fn on_event(&mut self, event: &Event) {
        self.spells.iter_mut().for_each(|spell| spell.on_event(event));
        let (Event::Moved { unit, .. } | Event::Cast { unit, .. } | Event::Died { unit, .. }) =
            *event
        else {
            return;
        };
        let Some(caster) = self.casters.get_mut(unit) else { return };
        match *event {
            Event::Moved { to, .. } => self.dispatcher.move_to(unit, to),
            Event::Cast { .. } => caster.has_cast = true,
            _ => self.dispatcher.unsubscribe(unit),
        }
    }

    fn give_orders(&mut self, battle: BattleView<'_>, orders: &mut Vec<Order>) {
        for (index, spell) in (0..).zip(&mut self.spells) {
            spell.needed_by(battle, &mut self.needy);
            for unit in self.needy.drain(..).filter_map(|id| battle.unit(id)) {
                if let Some(team) = unit.team.filter(|_| !unit.hidden) {
                    let topic = Topic { spell: index, team };
                    self.queue.add(Need { topic, target: unit.id, at: unit.position });
                }
            }
        }
        // Casters alike in everything answer in spawn order. Their own needs go in the same order,
        // so that to swap two of them swaps their parts and changes nothing else.
        let standing = |need: &Need| (self.casters.standing(battle, need.target), need.target);
        self.queue.drain_in_order(standing, |need| self.dispatcher.publish(need));
        self.dispatcher.dispatch(&mut Rota {
            battle,
            casters: &self.casters,
            assigned: &mut self.assigned,
        });
        for &(need, unit) in &self.assigned {
            orders.push(Order { unit, tile: need.at });
            if let Some(caster) = self.casters.get_mut(unit) {
                caster.errand = Some((need.topic.spell, need.at));
            }
        }
    }

    fn carries_out(&self, caster: UnitId, spell: &str, tile: IntVector2D) -> bool {
        let errand = self.casters.get(caster).and_then(|caster| caster.errand);
        errand.is_some_and(|(index, at)| {
            at == tile && self.spells[usize::from(index)].name() == spell
        })
    }

    fn adjust_attack(&self, intent: &mut AttackIntent) {
        self.spells.iter().for_each(|spell| spell.adjust_attack(intent));
    }

    /// Spells land in the order they were assigned, so spawn order does not decide who is credited.
    fn give_effects(&mut self, battle: BattleView<'_>, effects: &mut Vec<Effect>) {
        self.spells.iter_mut().for_each(|spell| spell.tick());
        for on_one_tile in self.assigned.chunk_by(|(a, _), (b, _)| a.at == b.at) {
            for (place, &(Need { topic, at, .. }, source)) in on_one_tile.iter().enumerate() {
                let Some(caster) = self.casters.get(source).filter(|it| it.has_cast) else {
                    continue;
                };
                // No spell stacks, so a second caster reaches only the first, who missed itself.
                let first = on_one_tile[..place].iter().find(|&&(other, by)| {
                    other.topic == topic && self.casters.get(by).is_some_and(|it| it.has_cast)
                });
                let (spell, (power, frames)) =
                    (&mut self.spells[usize::from(topic.spell)], caster.dose);
                battle.for_each_visible_on(at, |unit| {
                    if unit.team == Some(topic.team)
                        && first.map_or(unit.id != source, |&(_, first)| unit.id == first)
                        && let Some(hp) = spell.land_on(unit, power, frames)
                    {
                        effects.push(Effect { name: spell.name(), source, target: unit.id, hp });
                    }
                });
            }
        }
        for (_, id) in self.assigned.drain(..) {
            if let Some(caster) = self.casters.get_mut(id) {
                (caster.errand, caster.has_cast) = (None, false);
            }
        }
    }

    fn effects_on(&self, unit: UnitId) -> Vec<LastingEffect> {
        self.spells.iter().filter_map(|spell| spell.effect_on(unit)).collect()
    }
}

/// Between frames, all the rest is empty or follows from who is alive and where.
impl Hash for SpellDispatch {
    fn hash<H: Hasher>(&self, record: &mut H) {
        self.spells.iter().for_each(|spell| spell.save_state(record));
    }
}
