//! Where a bomb is worth dropping.

use sim_ai::danger::{EscapeSearch, Hazard};
use sim_ai::{IntVector2D, tree::Status};

use super::walking::{Move, PATHS};
use super::{STEPS, Turn};
use crate::arena::Ground;
use crate::bomb::{Bomb, FUSE};

impl Turn {
    pub(crate) fn has_ammunition(&self) -> bool {
        self.arena.has_ammunition(self.player)
    }

    pub(crate) fn can_get_away(&self) -> bool {
        self.can_get_away_from(self.me().tile, 0)
    }

    pub(crate) fn drop_bomb(&mut self) -> Status {
        self.arena.drop_bomb(self.player);
        Status::Success
    }

    pub(crate) fn bomb_here_if_worth_it(&mut self) -> Status {
        if self.has_ammunition() && self.is_worth_bombing(self.me().tile, 0) {
            self.drop_bomb()
        } else {
            Status::Failure
        }
    }

    pub(crate) fn go_bomb_a_box(&mut self) -> Status {
        if self.arena.boxes_left() == 0 {
            return Status::Failure;
        }
        let is_goal = |tile| self.is_worth_bombing(tile, 0);
        match PATHS.find_nearest(self.me().tile, is_goal, |tile| self.walking_cost(tile)) {
            Ok(path) => self.begin(Move { steps: path.steps.into(), ends_with_a_bomb: true }),
            Err(_) => Status::Failure,
        }
    }

    /// Whether a bomb dropped on `tile`, `delay` ticks from now, gains a box and spares the bot.
    pub(super) fn is_worth_bombing(&self, tile: IntVector2D, delay: u32) -> bool {
        self.boxes_gained(tile) > 0 && self.can_get_away_from(tile, delay)
    }

    /// The boxes that a bomb on `tile` would break, and no other bomb is about to.
    pub(super) fn boxes_gained(&self, tile: IntVector2D) -> usize {
        let is_gained = |&tile: &IntVector2D| {
            self.arena.ground(tile) == Ground::Box && !self.arena.danger().is_threatened(tile)
        };
        self.bomb_on(tile, 0).blast(&self.arena, |_| false).into_iter().filter(is_gained).count()
    }

    /// Whether there is time to drop a bomb on `tile`, `delay` ticks from now, and a way out after.
    fn can_get_away_from(&self, tile: IntVector2D, delay: u32) -> bool {
        // A bot stays put for the rest of the tick in which it drops a bomb.
        let leaves_at = delay + 1;
        let has_time = self.arena.danger().next_hit(tile, 1).is_none_or(|hit| hit > leaves_at);
        if !has_time || self.arena.bomb_at(tile).is_some() {
            return false;
        }
        let danger = self.arena.danger_with(self.bomb_on(tile, delay));
        let is_open = |other| other != tile && self.arena.is_open_to(self.player, other);
        EscapeSearch::new(STEPS).starting_at(leaves_at).find(tile, &danger, is_open).is_some()
    }

    fn bomb_on(&self, tile: IntVector2D, delay: u32) -> Bomb {
        Bomb { tile, fuse: FUSE + delay, owner: self.player }
    }
}
