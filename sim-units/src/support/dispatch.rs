//! The autocast dispatcher, adapted as a system of the manager.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use sim_ai::autocast::{self, Answer, Dispatcher, Policy, Spellbook, Subscription};
use sim_core::{AttackIntent, BattleView, Effect, Event, IntVector2D, KindId, Order, State};
use sim_core::{System, UnitId, UnitView};

use super::spell::Spell;
use crate::Fighter;

/// A need for the spell with this index in [`SpellDispatch::spells`].
type Need = autocast::Event<UnitId, usize>;

#[derive(Clone, Copy, Debug)]
struct Enrolled {
    /// As it was spawned. Its team is still needed in the frame in which it dies.
    view: UnitView,
    advance: Option<IntVector2D>,
    spell: usize,
}

/// Matches needs with casters as a frame begins, and lands their spells after damage.
#[derive(Clone, Debug)]
pub(super) struct SpellDispatch {
    dispatcher: Dispatcher<UnitId, usize>,
    spells: Vec<Box<dyn Spell>>,
    casters: BTreeMap<UnitId, Enrolled>,
    needs: Vec<Need>,
    assigned: Vec<(Need, UnitId)>,
    casts: Vec<(UnitId, IntVector2D)>,
}

impl Default for SpellDispatch {
    fn default() -> Self {
        Self {
            dispatcher: Dispatcher::new(Policy::Nearest),
            spells: Vec::new(),
            casters: BTreeMap::new(),
            needs: Vec::new(),
            assigned: Vec::new(),
            casts: Vec::new(),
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
        let known = self.spells.iter().position(|it| it.name() == spell.name());
        let topic = known.unwrap_or_else(|| {
            let mut spell = dyn_clone::clone_box(spell);
            missed.for_each(|event| spell.on_event(&event));
            self.spells.push(spell);
            self.spells.len() - 1
        });
        let view = *caster.body.view();
        let (detection_range, casting_range) =
            (caster.kind().stats().vision, spell.casting_range());
        let subscription = Subscription { topic, detection_range, casting_range };
        self.dispatcher.subscribe(view.id, view.position, subscription);
        self.casters
            .insert(view.id, Enrolled { view, advance: caster.advance_tile(), spell: topic });
    }
}

impl System for SpellDispatch {
    fn on_event(&mut self, event: &Event) {
        self.spells.iter_mut().for_each(|spell| spell.on_event(event));
        match *event {
            Event::Moved { unit, to, .. } => self.dispatcher.move_to(unit, to),
            Event::Cast { unit, tile, .. } => self.casts.push((unit, tile)),
            Event::Died { unit, .. } => {
                self.dispatcher.unsubscribe(unit);
                self.casters.remove(&unit);
            }
            _ => {}
        }
    }

    fn give_orders(&mut self, battle: BattleView<'_>, orders: &mut Vec<Order>) {
        for (topic, spell) in self.spells.iter_mut().enumerate() {
            let needy = spell.needed_by(battle).iter().filter_map(|&id| battle.unit(id));
            let allies = needy.filter(|unit| unit.team.is_some() && !unit.hidden);
            self.needs.extend(allies.map(|unit| Need {
                topic,
                target: unit.id,
                at: unit.position,
            }));
        }
        let mut rules = Rules { battle, casters: &self.casters, assigned: &mut self.assigned };
        // Casters alike in everything answer in spawn order. Their own needs go in the same order,
        // so that to swap two of them swaps their parts and changes nothing else.
        self.needs.sort_unstable_by(|a, b| {
            let by_state = || rules.break_tie(a.target, b.target);
            a.at.cmp(&b.at).then_with(by_state).then(a.target.cmp(&b.target))
        });
        self.needs.drain(..).for_each(|need| self.dispatcher.publish(need));
        self.dispatcher.dispatch(&mut rules);
        orders.extend(self.assigned.drain(..).map(|(need, unit)| Order { unit, tile: need.at }));
    }

    fn adjust_attack(&self, intent: &mut AttackIntent) {
        self.spells.iter().for_each(|spell| spell.adjust_attack(intent));
    }

    fn give_effects(&mut self, battle: BattleView<'_>, effects: &mut Vec<Effect>) {
        self.spells.iter_mut().for_each(|spell| spell.tick());
        for (source, tile) in self.casts.drain(..) {
            let Some(caster) = self.casters.get(&source) else { continue };
            let spell = &mut self.spells[caster.spell];
            battle.for_each_visible_on(tile, |unit| {
                if unit.is_ally_of(&caster.view)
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

/// The rules of this battle, as the dispatcher asks for them.
struct Rules<'a> {
    battle: BattleView<'a>,
    casters: &'a BTreeMap<UnitId, Enrolled>,
    assigned: &'a mut Vec<(Need, UnitId)>,
}

impl Rules<'_> {
    /// All that can tell two casters on one tile apart, their ids aside.
    fn state_of(&self, id: UnitId) -> Option<(u32, KindId, Option<IntVector2D>)> {
        let advance = self.casters.get(&id).and_then(|caster| caster.advance);
        self.battle.unit(id).map(|unit| (unit.hp, unit.kind, advance))
    }
}

impl Spellbook<UnitId, usize> for Rules<'_> {
    /// A spell reaches a whole tile, so one caster will do for all its allies there.
    fn has_effect(&self, need: &Need) -> bool {
        // Needs come in tile order, so those of this tile are the last ones assigned.
        let mut on_this_tile =
            self.assigned.iter().rev().take_while(|(other, _)| other.at == need.at);
        on_this_tile
            .any(|&(other, caster)| other.topic == need.topic && self.can_answer(caster, need))
    }

    fn answer(&mut self, need: &Need, answer: Answer<UnitId>) -> Option<Need> {
        self.assigned.push((*need, answer.caster));
        None
    }

    fn can_answer(&self, caster: UnitId, need: &Need) -> bool {
        let both = self.battle.unit(caster).zip(self.battle.unit(need.target));
        both.is_some_and(|(caster, target)| caster.is_ally_of(target))
    }

    fn break_tie(&self, a: UnitId, b: UnitId) -> Ordering {
        self.state_of(a).cmp(&self.state_of(b))
    }
}
