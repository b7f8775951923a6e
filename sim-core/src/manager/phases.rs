//! The phases of a frame.
//!
//! The `roster` owns the units, and the `world` knows where they are and how hurt. A `slot` is a
//! unit's index in both.

use super::worksheet::Worksheet;
use crate::engine::admit_newcomers;
use crate::{
    AttackIntent, BattleView, Decision, Effect, Event, Hit, Impact, Observer, Reaction,
    SimulationManager, System, UnitView,
};

/// The event comes as a closure so that it is built only for those who are listening.
#[inline(always)]
fn announce(
    event: impl Fn() -> Event,
    systems: &mut [Box<dyn System>],
    observer: &mut impl Observer,
) {
    observer.on_event(&event());
    for system in systems {
        system.on_event(&event());
    }
}

impl SimulationManager {
    pub(super) fn begin_frame(&mut self) {
        self.frame += 1;
        admit_newcomers(&mut self.roster, &mut self.world);
        self.collect_orders();
    }

    /// 1. Every unit decides from the same picture: the world as the frame began.
    pub(super) fn think(&mut self, observer: &mut impl Observer) {
        for turn in 0..self.roster.thinkers().len() {
            let slot = self.roster.thinkers()[turn];
            let (unit, decision) = (self.world.body(slot).view.id, self.ask(slot, observer));
            match decision {
                Decision::Attack(tile) => self.worksheet.attacks.push((slot, tile)),
                Decision::MoveTowards(goal) => self.worksheet.moves.push((slot, goal)),
                Decision::ChangeMode(mode) => {
                    announce(|| Event::ChangedMode { unit, mode }, &mut self.systems, observer);
                }
                Decision::Cast { spell, tile } => {
                    announce(|| Event::Cast { unit, spell, tile }, &mut self.systems, observer);
                }
                Decision::Wait | Decision::Sleep => {}
            }
        }
        self.world.forget_changes();
    }

    /// 2. Those who chose to move take one step.
    pub(super) fn move_units(&mut self, observer: &mut impl Observer) {
        for (slot, goal) in self.worksheet.moves.drain(..) {
            let UnitView { id, position: from, .. } = self.world.body(slot).view;
            let unit = self.roster.unit_mut(slot);
            let Some(mover) = unit.as_movable().filter(|_| goal != from) else { continue };
            let to = from + mover.step_towards(goal).offset();
            if self.world.board().contains(to) {
                self.world.set_position(slot, unit, to);
                announce(|| Event::Moved { unit: id, from, to }, &mut self.systems, observer);
            }
        }
    }

    /// 3. Listeners feel who is on their tile now.
    pub(super) fn collide(&mut self, observer: &mut impl Observer) {
        let Self { roster, world, systems, worksheet, .. } = self;
        let Worksheet { others, attacks, .. } = worksheet;
        // Units thought in the order of their slots, so these can be searched.
        let decided_attacks = attacks.len();
        for turn in 0..roster.listeners().len() {
            let slot = roster.listeners()[turn];
            if world.is_alone(slot) {
                continue;
            }
            let Some(listener) = roster.unit_mut(slot).as_collision_listener() else { continue };
            world.find_enemies_on_tile(slot, listener.collides_with(), others);
            if others.is_empty() {
                continue;
            }
            let UnitView { id, position, .. } = world.body(slot).view;
            for other in others.iter() {
                announce(|| Event::Collided { unit: id, other: other.id }, systems, observer);
            }
            world.wake(slot);
            let is_attacking =
                attacks[..decided_attacks].binary_search_by_key(&slot, |&(by, _)| by).is_ok();
            if listener.on_collision(others) == Reaction::Attack && !is_attacking {
                attacks.push((slot, position));
            }
        }
    }

    /// 4. Each attacker hands in an intent.
    pub(super) fn attack(&mut self, observer: &mut impl Observer) {
        let Worksheet { attacks, intents, .. } = &mut self.worksheet;
        intents.clear();
        let intent_of = |&(slot, tile): &_| (slot, self.roster.unit_mut(slot).attack(tile));
        intents.extend(attacks.iter().map(intent_of));
        attacks.clear();
        for intent in intents.iter_mut().filter_map(|(_, intent)| intent.as_mut()) {
            self.systems.iter().for_each(|system| system.adjust_attack(intent));
            announce(|| Event::Attacked(*intent), &mut self.systems, observer);
        }
    }

    /// 5. All the hits land at once, and then the survivors get their effects.
    pub(super) fn damage(&mut self, observer: &mut impl Observer) {
        self.add_up_hits(observer);
        self.world.take_hit_units(&mut self.worksheet.victims);
        for &slot in &self.worksheet.victims {
            let (unit, victim) = (self.roster.unit_mut(slot), self.world.body(slot).view);
            let lost = self.world.take_pending_damage(slot).min(victim.hp);
            if lost > 0 {
                self.world.set_hp(slot, unit, victim.hp - lost);
                self.length = self.frame;
            }
            unit.after_hits();
            if lost == victim.hp {
                self.worksheet.dying.push(slot);
            }
        }
        self.apply_effects(observer);
    }

    /// An attack reaches every enemy on its target layers within its splash, hidden or not.
    /// No HP changes here, so it does not matter whose intent comes first.
    fn add_up_hits(&mut self, observer: &mut impl Observer) {
        let Self { roster, world, systems, worksheet, .. } = self;
        let Worksheet { intents, victims, .. } = worksheet;
        for &(slot, ref intent) in intents.iter() {
            let Some(intent) = intent else { continue };
            let AttackIntent { attacker, tile, weapon, self_destructs } = *intent;
            world.find_victims(slot, intent, roster, victims);
            for &victim_slot in victims.iter() {
                let victim = &world.body(victim_slot).view;
                let distance = tile.chebyshev_distance(victim.position);
                let hit = Hit {
                    attacker,
                    victim: victim.id,
                    weapon,
                    distance,
                    damage: weapon.damage_at(distance),
                };
                if hit.damage == 0 {
                    continue;
                }
                let impact = roster.unit(victim_slot).on_attacked(&hit);
                let damage = impact.damage(&hit).min(victim.hp);
                match impact {
                    Impact::Absorbed { by } => {
                        announce(|| Event::Absorbed { hit, by }, systems, observer)
                    }
                    _ => announce(|| Event::Hit { hit, damage, impact }, systems, observer),
                }
                world.hurt(victim_slot, damage);
            }
            if self_destructs {
                world.hurt(slot, u32::MAX);
            }
        }
    }

    fn apply_effects(&mut self, observer: &mut impl Observer) {
        for system in &mut self.systems {
            system.give_effects(BattleView(&self.world), &mut self.worksheet.effects);
        }
        for effect in self.worksheet.effects.drain(..) {
            let Some(slot) = self.world.living_slot(effect.target) else { continue };
            let target = self.world.body(slot).view;
            let hp = effect.hp.min(target.max_hp - target.hp);
            if hp > 0 {
                self.world.set_hp(slot, self.roster.unit_mut(slot), target.hp + hp);
                self.length = self.frame;
            }
            announce(|| Event::Affected(Effect { hp, ..effect }), &mut self.systems, observer);
        }
    }

    /// 6. Those with no HP left leave the board.
    pub(super) fn remove_dead(&mut self, observer: &mut impl Observer) {
        if self.worksheet.dying.is_empty() {
            return;
        }
        self.roster.bury(&self.worksheet.dying);
        for slot in self.worksheet.dying.drain(..) {
            let dead = self.world.body(slot).view;
            self.world.remove(slot);
            self.referee.on_death(&dead);
            announce(
                || Event::Died { unit: dead.id, at: dead.position },
                &mut self.systems,
                observer,
            );
        }
    }

    pub(super) fn end_frame(&mut self, observer: &mut impl Observer) {
        self.referee.review(&self.world, &self.roster, &self.systems);
        observer.on_frame_end();
    }
}
