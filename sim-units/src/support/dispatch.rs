//! The autocast dispatcher, adapted as a system of the manager.

use sim_ai::autocast::{Dispatcher, Policy, Subscription};
use sim_core::{AttackIntent, BattleView, Effect, Event, Order, State, System, UnitId};

use super::rota::{Casters, Enrolled, Need, Rota, Standing, Topic};
use super::spell::Spell;
use crate::Fighter;

/// Matches needs with casters as a frame begins, and lands their spells after damage.
#[derive(Clone, Debug)]
pub(super) struct SpellDispatch {
    dispatcher: Dispatcher<UnitId, Topic>,
    spells: Vec<Box<dyn Spell>>,
    casters: Casters,
    needs: Vec<(Need, Standing)>,
    /// This frame's needs that got a caster, in the order in which they were served.
    assigned: Vec<(Need, UnitId)>,
}

impl Default for SpellDispatch {
    fn default() -> Self {
        Self {
            dispatcher: Dispatcher::new(Policy::Nearest),
            spells: Vec::new(),
            casters: Casters::default(),
            needs: Vec::new(),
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
            topic: Topic { spell: index, team },
            detection_range: caster.kind().stats().vision,
            casting_range: spell.casting_range(),
        };
        self.dispatcher.subscribe(view.id, view.position, subscription);
        self.casters.insert(view.id, Enrolled { advance: caster.advance_tile(), has_cast: false });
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
        for (index, spell) in self.spells.iter_mut().enumerate() {
            let needy = spell.needed_by(battle).iter().filter_map(|&id| battle.unit(id));
            self.needs.extend(needy.filter(|unit| !unit.hidden).filter_map(|unit| {
                let topic = Topic { spell: index, team: unit.team? };
                Some((
                    Need { topic, target: unit.id, at: unit.position },
                    self.casters.standing(unit),
                ))
            }));
        }
        // Casters alike in everything answer in spawn order. Their own needs go in the same order,
        // so that to swap two of them swaps their parts and changes nothing else.
        self.needs.sort_unstable_by(|(a, a_standing), (b, b_standing)| {
            a.at.cmp(&b.at).then_with(|| (a_standing, a.target).cmp(&(b_standing, b.target)))
        });
        self.needs.drain(..).for_each(|(need, _)| self.dispatcher.publish(need));
        self.dispatcher.dispatch(&mut Rota {
            battle,
            casters: &self.casters,
            assigned: &mut self.assigned,
        });
        orders.extend(self.assigned.iter().map(|&(need, unit)| Order { unit, tile: need.at }));
    }

    fn adjust_attack(&self, intent: &mut AttackIntent) {
        self.spells.iter().for_each(|spell| spell.adjust_attack(intent));
    }

    /// Spells land in the order they were assigned, so spawn order does not decide who is credited.
    fn give_effects(&mut self, battle: BattleView<'_>, effects: &mut Vec<Effect>) {
        self.spells.iter_mut().for_each(|spell| spell.tick());
        for (Need { topic, at, .. }, source) in self.assigned.drain(..) {
            if !self.casters.get_mut(source).is_some_and(|it| std::mem::take(&mut it.has_cast)) {
                continue;
            }
            let spell = &mut self.spells[topic.spell];
            battle.for_each_visible_on(at, |unit| {
                if unit.team == Some(topic.team)
                    && unit.id != source
                    && let Some(hp) = spell.land_on(unit)
                {
                    effects.push(Effect { name: spell.name(), source, target: unit.id, hp });
                }
            });
        }
    }

    fn save_state(&self, state: &mut State) {
        self.spells.iter().for_each(|spell| spell.save_state(state));
    }
}
