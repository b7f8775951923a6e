//! The phases of a frame.

use super::think::{self, Action};
use super::{Battle, Unit, World, hit, support, target, walk};

impl Battle {
    /// Plays one frame.
    pub fn update(&mut self) {
        self.frame += 1;
        let before = self.units.clone();
        let mut actions = self.think(&before);
        self.move_units(&actions);
        self.collide(&mut actions);
        self.attack_and_damage(&actions);
        // A wound counts as a change even if it is healed in the same frame.
        let hurt = self.any_hp_differs_from(&before);
        support::land_spells(&mut self.units, &actions, self.field.frames_per_second);
        if hurt || self.any_hp_differs_from(&before) {
            self.length = self.frame;
        }
        self.count_down();
        self.units.retain(|unit| unit.hp > 0);
        self.bring_in_waves();
    }

    fn any_hp_differs_from(&self, before: &[Unit]) -> bool {
        self.units.iter().zip(before).any(|(now, then)| now.hp != then.hp)
    }

    fn unit(&self, id: u32) -> &Unit {
        self.units.iter().find(|unit| unit.id == id).expect("the dead leave after the attacks")
    }

    /// What each unit does in this frame, in the order of `self.units`.
    fn think(&mut self, picture: &[Unit]) -> Vec<Action> {
        let world = World { field: &self.field, units: picture };
        let errands = support::assign_errands(picture);
        let decide = |(unit, &errand)| think::decide(unit, errand, world);
        let mut actions: Vec<_> = self.units.iter_mut().zip(&errands).map(decide).collect();
        for (unit, action) in self.units.iter_mut().zip(&actions) {
            if let Action::Cast(_) = action {
                unit.reload += unit.stats.cooldown * self.field.frames_per_second;
            }
        }
        for (shooter, action) in self.units.iter().zip(&mut actions) {
            if let Action::AttackUnit(id) = action {
                *id = target::first_lookalike(shooter, self.unit(*id), &self.units, &errands);
            }
        }
        actions
    }

    fn move_units(&mut self, actions: &[Action]) {
        let steps = walk::steps(actions, World { field: &self.field, units: &self.units });
        for (unit, step) in self.units.iter_mut().zip(steps) {
            if let Some(tile) = step {
                let move_cost = self.field.move_cost(tile, unit.stats.layer);
                unit.at = tile;
                unit.rest += 1000 * move_cost * self.field.frames_per_second;
            }
        }
    }

    fn collide(&mut self, actions: &mut [Action]) {
        for (index, action) in actions.iter_mut().enumerate() {
            let mine = self.units[index];
            if !mine.kind.is_mine() {
                continue;
            }
            let steps_on_it = |other: &&Unit| {
                other.at == mine.at
                    && other.stats.layer == mine.stats.layer
                    && other.is_enemy_of(&mine)
            };
            let steps = self.units.iter().filter(steps_on_it).count() as u32;
            self.units[index].steps = mine.steps.saturating_sub(steps);
            if steps >= mine.steps {
                *action = Action::Attack(mine.at);
            }
        }
    }

    fn attack_and_damage(&mut self, actions: &[Action]) {
        let before = self.units.clone();
        for (index, attacker) in before.iter().enumerate() {
            self.units[index].attacked = false;
            let (tile, only_victim) = match actions[index] {
                Action::Attack(tile) => (tile, None),
                Action::AttackUnit(id) => {
                    (self.unit(id).at, (attacker.stats.splash == 0).then_some(id))
                }
                _ => continue,
            };
            self.units[index].attacked = true;
            if attacker.kind.is_mine() {
                self.units[index].hp = 0;
            }
            for (victim, as_it_was) in self.units.iter_mut().zip(&before) {
                if only_victim.is_none_or(|id| id == victim.id)
                    && let Some(hit) = hit::hit(attacker, as_it_was, tile, &self.field)
                {
                    let damage = hit::damage(as_it_was, hit).saturating_mul(attacker.stats.shots);
                    (victim.hp, victim.shield) = (victim.hp.saturating_sub(damage), false);
                }
            }
        }
    }

    fn count_down(&mut self) {
        for unit in &mut self.units {
            if unit.attacked {
                unit.reload += unit.stats.cooldown * self.field.frames_per_second;
            }
            unit.reload = unit.reload.saturating_sub(1000);
            unit.rest = unit.rest.saturating_sub(unit.stats.speed);
        }
    }
}
