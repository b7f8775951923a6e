//! The phases of a frame.

use crate::engine::{Slot, admit_newcomers};
use crate::{
    AttackIntent, BattleView, Decision, Effect, Event, Hit, Impact, IntVector2D, Notepad, Observer,
    Order, Reaction, SimulationManager, System, Thought, UnitView, WorldView,
};

/// What one phase leaves for the next. The lists are reused, so a frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Worksheet {
    orders: Vec<Order>,
    others: Vec<UnitView>,
    notepad: Notepad,
    moves: Vec<(Slot, IntVector2D)>,
    attacks: Vec<(Slot, IntVector2D)>,
    /// Kept until the next attack phase, for units that arrive between frames.
    pub(super) intents: Vec<(Slot, Option<AttackIntent>)>,
    victims: Vec<Slot>,
    hits_on: Vec<Slot>,
    effects: Vec<Effect>,
    dying: Vec<Slot>,
}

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
        let orders = &mut self.worksheet.orders;
        // To lose an order is as much of a change as to get one, so both wake a unit.
        orders.drain(..).for_each(|order| self.world.wake(order.unit));
        for system in &mut self.systems {
            system.give_orders(BattleView(&self.world), orders);
        }
        orders.iter().for_each(|order| self.world.wake(order.unit));
        orders.sort_unstable_by_key(|order| (order.unit, order.tile));
    }

    /// 1. Every unit decides from the same picture: the world as the frame began.
    #[inline(never)]
    pub(super) fn think(&mut self, observer: &mut impl Observer) {
        let Self { roster, world, systems, worksheet, .. } = self;
        let Worksheet { orders, others: enemies, notepad, moves, attacks, .. } = worksheet;
        roster.for_each_thinker(|slot, unit| {
            let me = world.body(slot);
            let id = me.view.id;
            let explain = observer.wants_thought(id);
            if !explain && world.sleeps_on(slot) {
                return;
            }
            let Some(thinker) = unit.as_thinkable() else { return };
            world.find_enemies_in_sight(me, enemies);
            let order = orders.binary_search_by_key(&id, |order| order.unit).ok();
            let view = WorldView { world, me, enemies, order: order.map(|at| orders[at]) };
            if explain {
                notepad.notes = Some(Vec::new());
            }
            let decision = thinker.think(&view, notepad);
            if explain {
                let notes = notepad.notes.take().unwrap_or_default();
                observer.on_thought(Thought { unit: id, seen: enemies.clone(), notes, decision });
            }
            world.set_asleep(slot, matches!(decision, Decision::Sleep));
            match decision {
                Decision::Attack(tile) => {
                    world.claim_attack(slot);
                    attacks.push((slot, tile));
                }
                Decision::MoveTowards(goal) => moves.push((slot, goal)),
                Decision::ChangeMode(mode) => {
                    announce(|| Event::ChangedMode { unit: id, mode }, systems, observer);
                }
                Decision::Cast { spell, tile } => {
                    announce(|| Event::Cast { unit: id, spell, tile }, systems, observer);
                }
                Decision::Wait | Decision::Sleep => {}
            }
        });
        world.forget_changes();
    }

    /// 2. Those who chose to move take one step.
    #[inline(never)]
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
    #[inline(never)]
    pub(super) fn collide(&mut self, observer: &mut impl Observer) {
        let Self { roster, world, systems, worksheet, .. } = self;
        let Worksheet { others, attacks, .. } = worksheet;
        roster.for_each_listener(|slot, unit| {
            if world.is_alone(slot) {
                return;
            }
            let Some(listener) = unit.as_collision_listener() else { return };
            world.find_enemies_on_tile(slot, listener.collides_with(), others);
            if others.is_empty() {
                return;
            }
            let UnitView { id, position, .. } = world.body(slot).view;
            for other in others.iter() {
                announce(|| Event::Collided { unit: id, other: other.id }, systems, observer);
            }
            world.set_asleep(slot, false);
            if listener.on_collision(others) == Reaction::Attack && world.claim_attack(slot) {
                attacks.push((slot, position));
            }
        });
    }

    /// 4. Each attacker hands in an intent.
    #[inline(never)]
    pub(super) fn attack(&mut self, observer: &mut impl Observer) {
        let Worksheet { attacks, intents, .. } = &mut self.worksheet;
        intents.clear();
        for &(slot, tile) in attacks.iter() {
            self.world.release_attack(slot);
            intents.push((slot, self.roster.unit_mut(slot).attack(tile)));
        }
        attacks.clear();
        for intent in intents.iter_mut().filter_map(|(_, intent)| intent.as_mut()) {
            self.systems.iter().for_each(|system| system.adjust_attack(intent));
            announce(|| Event::Attacked(*intent), &mut self.systems, observer);
        }
    }

    /// 5. All the hits land at once, and then the survivors get their effects.
    #[inline(never)]
    pub(super) fn damage(&mut self, observer: &mut impl Observer) {
        self.add_up_hits(observer);
        for slot in self.worksheet.hits_on.drain(..) {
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

    /// No HP changes here, so it does not matter whose intent comes first.
    fn add_up_hits(&mut self, observer: &mut impl Observer) {
        let Self { roster, world, systems, worksheet, .. } = self;
        let Worksheet { intents, victims, hits_on, .. } = worksheet;
        for &(slot, ref intent) in intents.iter() {
            let Some(intent) = intent else { continue };
            let AttackIntent { attacker, tile, weapon, self_destructs } = *intent;
            world.find_victims(slot, intent, roster.living(), victims);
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
                let damage = victim.hp.min(match impact {
                    Impact::Full => hit.damage,
                    Impact::Changed { damage, .. } => damage,
                    Impact::Absorbed { .. } => 0,
                });
                match impact {
                    Impact::Absorbed { by } => {
                        announce(|| Event::Absorbed { hit, by }, systems, observer)
                    }
                    _ => announce(|| Event::Hit { hit, damage, impact }, systems, observer),
                }
                world.hurt(victim_slot, damage, hits_on);
            }
            if self_destructs {
                world.hurt(slot, u32::MAX, hits_on);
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
        self.roster.retain(|slot| self.world.body(slot).view.hp > 0);
    }

    pub(super) fn end_frame(&mut self, observer: &mut impl Observer) {
        self.referee.review(&self.world, &self.roster, &self.systems);
        observer.on_frame_end();
    }
}
