//! The six phases of a frame, as the rules give them.

use super::frame::Frame;
use super::judge::{self, Allowed, Shot, Step};
use crate::engine::Handle;
use crate::{AttackIntent, BattleView, Decision, Effect, Event, Hit, Impact};
use crate::{Observer, Reaction, Refusal, UnitView};

impl<O: Observer> Frame<'_, O> {
    /// 1. Everyone decides from the world as it was when the frame began, and each decision is
    ///    checked.
    pub(super) fn think(&mut self) {
        while let Some(choice) = self.engine.ask_next_thinker(self.audience.observer) {
            let (unit, decision) = (self.engine.view(choice.unit).id, choice.decision);
            match judge::check(self.engine, self.audience.systems, choice) {
                Ok(Allowed::Nothing) => {}
                Ok(Allowed::Step(step)) => self.plans.steps.push(step),
                Ok(Allowed::Shot(shot)) => self.plans.shots.push(shot),
                Ok(Allowed::ChangeMode(mode)) => {
                    self.audience.hears(Event::ChangedMode { unit, mode });
                }
                Ok(Allowed::Cast(spell, tile)) => {
                    self.engine.start_reload(choice.unit);
                    self.audience.hears(Event::Cast { unit, spell, tile });
                }
                Err(cause) => self.audience.hears(Event::Refused { unit, decision, cause }),
            }
        }
        let shots = self.plans.shots.iter_mut();
        let aimed = shots.filter_map(|shot| Some((shot.attacker, shot.target.as_mut()?)));
        self.engine.choose_among_lookalikes(aimed, self.audience.systems);
    }

    /// 2. Those who chose to move take their steps, as one set.
    pub(super) fn move_units(&mut self) {
        if !self.engine.battlefield().stacking {
            self.give_way();
            self.queue_steps();
        }
        for Step { walker, stride } in self.plans.steps.drain(..) {
            let UnitView { id: unit, position: from, .. } = *self.engine.view(walker);
            let to = from + stride.taken.offset();
            if let Some(by) = self.engine.blocker(walker, to) {
                let (decision, cause) = (Decision::MoveTowards(to), Refusal::Taken { by });
                self.audience.hears(Event::Refused { unit, decision, cause });
            } else {
                self.engine.step_to(walker, to);
                self.audience.hears(Event::Moved { unit, from, to });
            }
        }
    }

    /// 3. Listeners feel the enemies who are on their tile now.
    pub(super) fn collide(&mut self) {
        while let Some(listener) = self.engine.next_collision(&mut self.plans.felt) {
            let UnitView { id: unit, position, .. } = *self.engine.view(listener);
            for other in &self.plans.felt {
                self.audience.hears(Event::Collided { unit, other: other.id });
            }
            let is_attacking = self.engine.is_attacking(listener);
            let reaction = self.engine.on_collision(listener, &self.plans.felt);
            if reaction == Reaction::Attack && !is_attacking {
                let decision = Decision::Attack(position);
                match judge::check_shot(self.engine, listener, position) {
                    Ok(shot) => self.plans.shots.push(shot),
                    Err(cause) => self.audience.hears(Event::Refused { unit, decision, cause }),
                }
            }
        }
    }

    /// 4. Each attacker fires: at the tile it chose, or at where its target has moved to.
    pub(super) fn attack(&mut self) {
        self.plans.intents.clear();
        for Shot { attacker, tile, target } in self.plans.shots.drain(..) {
            let intent = self.engine.fire(attacker, tile, target, &mut self.plans.intents);
            self.audience.systems.iter().for_each(|system| system.adjust_attack(intent));
            self.audience.hears(Event::Attacked(*intent));
        }
    }

    /// 5. All hits land at once, so no HP changes until the last is counted. Then spells reach the
    ///    survivors.
    pub(super) fn damage(&mut self) {
        let intents = std::mem::take(&mut self.plans.intents);
        intents.iter().for_each(|(attacker, intent)| self.count_hits(*attacker, intent));
        self.plans.intents = intents;
        self.engine.take_damage(&mut self.plans.dying);

        for system in self.audience.systems.iter_mut() {
            system.give_effects(BattleView(self.engine), &mut self.plans.effects);
        }
        for effect in self.plans.effects.drain(..) {
            if let Some(hp) = self.engine.heal(effect.target, effect.hp) {
                self.audience.hears(Event::Affected(Effect { hp, ..effect }));
            }
        }
    }

    fn count_hits(&mut self, attacker: Handle, intent: &AttackIntent) {
        let Self { engine, plans, audience, .. } = self;
        engine.find_victims(attacker, intent, &mut plans.victims);
        for &victim in &plans.victims {
            let (view, stats) = (*engine.view(victim), engine.stats(victim));
            let bonus = engine.stats(attacker).bonus_against(stats);
            let cover = engine.battlefield().ground(view.position, view.layer).cover;
            let Some(hit) = Hit::new(intent, &view, bonus, cover, stats.armour) else { continue };
            for _ in 0..intent.weapon.shots {
                let impact = engine.unit(victim).on_attacked(&hit);
                let damage = impact.damage(&hit).min(view.hp);
                engine.set_damage_aside(victim, damage);
                match impact {
                    Impact::Absorbed { by } => audience.hears(Event::Absorbed { hit, by }),
                    _ => audience.hears(Event::Hit { hit, damage, impact }),
                }
            }
        }
        if intent.self_destructs {
            engine.set_damage_aside(attacker, u32::MAX);
        }
    }

    /// 6. Those with no HP left leave the board.
    pub(super) fn remove_dead(&mut self) {
        self.engine.bury(&self.plans.dying);
        for dead in self.plans.dying.drain(..) {
            let dead = self.engine.view(dead);
            self.referee.sides.leave(dead);
            self.audience.hears(Event::Died { unit: dead.id, at: dead.position });
        }
    }
}
