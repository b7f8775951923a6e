//! Moves that take several ticks, and never enter danger.

use std::{collections::VecDeque, mem};

use sim_ai::{IntVector2D, path::PathSearch, tree::Status};

use super::{STEPS, Turn};
use crate::arena::{Ground, HEIGHT, WIDTH};
use crate::bomb::FUSE;

pub(super) const PATHS: PathSearch = PathSearch::new(STEPS, (WIDTH * HEIGHT).cast_unsigned());

/// A bot keeps to a move once begun. Planning afresh each tick, it would waver between two goals.
#[derive(Clone, Default)]
pub(super) struct Move {
    pub(super) steps: VecDeque<IntVector2D>,
    pub(super) ends_with_a_bomb: bool,
}

impl Turn {
    /// Fails, and gives the move up, if there is none or the way is no longer safe.
    pub(crate) fn finish_move(&mut self) -> Status {
        let mut rest = mem::take(&mut self.moves[self.player]);
        match rest.steps.pop_front() {
            Some(tile) if self.walking_cost(tile).is_some() => {
                self.step_to(tile);
                self.moves[self.player] = rest;
                Status::Running
            }
            None if rest.ends_with_a_bomb => self.bomb_here_if_worth_it(),
            _ => Status::Failure,
        }
    }

    /// Takes the first step of `plan` now, and leaves the rest to [`Self::finish_move`].
    pub(super) fn begin(&mut self, plan: Move) -> Status {
        self.moves[self.player] = plan;
        self.finish_move()
    }

    pub(super) fn give_up_move(&mut self) {
        self.moves[self.player] = Move::default();
    }

    pub(super) fn step_to(&mut self, tile: IntVector2D) {
        let me = &mut self.arena.players[self.player];
        (me.came_from, me.tile) = (me.tile, tile);
    }

    pub(super) fn is_safe_floor(&self, tile: IntVector2D) -> bool {
        self.arena.ground(tile) == Ground::Floor && !self.arena.danger().is_threatened(tile)
    }

    pub(super) fn walking_cost(&self, tile: IntVector2D) -> Option<u32> {
        (self.arena.is_open_to(self.player, tile) && self.is_safe_floor(tile)).then_some(1)
    }

    /// As [`Self::walking_cost`], but a box is passable for the time it takes to break it.
    pub(super) fn digging_cost(&self, tile: IntVector2D) -> Option<u32> {
        match self.arena.ground(tile) {
            Ground::Box => Some(FUSE),
            _ => self.walking_cost(tile),
        }
    }
}
