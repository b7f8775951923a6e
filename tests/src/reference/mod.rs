//! A deliberately plain simulator: the one second copy of the rules.
//!
//! It uses nothing from the other crates. It scans every unit for every question, matches on an
//! enum of kinds, and proves a stalemate by remembering every state. That makes it slow and easy
//! to check by eye, so the engine is tested against it and measured beside it.

mod kind;
mod outcome;
mod support;
mod think;
mod tile;
mod unit;

pub use kind::{Kind, Layer, Stats};
pub use outcome::{Outcome, Side};
pub use tile::Tile;
pub use unit::Unit;

use think::Action;

/// A battle.
#[derive(Clone, Debug)]
pub struct Battle {
    width: i32,
    /// The living units, in spawn order.
    pub units: Vec<Unit>,
    /// How many frames have been played.
    pub frame: u64,
    /// The last frame in which any HP changed.
    pub length: u64,
    spawned: u32,
    teams_with_more_than_mines: Vec<u16>,
}

impl Battle {
    /// An empty battle. Only the width matters: nothing but a patrol ever walks into an edge.
    pub fn new(width: i32) -> Self {
        Self {
            width,
            units: Vec::new(),
            frame: 0,
            length: 0,
            spawned: 0,
            teams_with_more_than_mines: Vec::new(),
        }
    }

    /// Adds a unit, and gives it the next id.
    pub fn spawn(&mut self, unit: Unit) {
        if !unit.kind.is_mine() {
            self.teams_with_more_than_mines.extend(unit.team);
        }
        self.units.push(Unit { id: self.spawned, ..unit });
        self.spawned += 1;
    }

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
        support::land_spells(&mut self.units, &actions);
        if hurt || self.any_hp_differs_from(&before) {
            self.length = self.frame;
        }
        self.units.retain(|unit| unit.hp > 0);
    }

    fn any_hp_differs_from(&self, before: &[Unit]) -> bool {
        self.units.iter().zip(before).any(|(now, then)| now.hp != then.hp)
    }

    /// What each unit does in this frame, in the order of `self.units`.
    fn think(&mut self, picture: &[Unit]) -> Vec<Action> {
        let errands = support::assign_errands(picture);
        let decide = |(unit, errand)| think::decide(unit, errand, picture, self.width);
        self.units.iter_mut().zip(errands).map(decide).collect()
    }

    fn move_units(&mut self, actions: &[Action]) {
        for (unit, action) in self.units.iter_mut().zip(actions) {
            if let Action::Step(to) = *action {
                unit.at = to;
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
            self.units[index].attacked = matches!(actions[index], Action::Attack(_));
            let Action::Attack(tile) = actions[index] else { continue };
            if attacker.kind.is_mine() {
                self.units[index].hp = 0;
            }
            for (victim, as_it_was) in self.units.iter_mut().zip(&before) {
                let hit = attacker.hit_on(as_it_was, tile);
                if hit > 0 {
                    victim.hp = victim.hp.saturating_sub(as_it_was.damage_from(hit));
                    victim.shield = false;
                }
            }
        }
    }
}
