//! What to do on a threatened tile.

use std::cmp::Reverse;

use sim_ai::{danger::EscapeSearch, tree::Status};

use super::{STEPS, Turn};

impl Turn {
    pub(crate) fn is_in_danger(&self) -> bool {
        self.arena.danger().is_threatened(self.me().tile)
    }

    /// Takes the quickest way out, and weighs nothing else.
    pub(crate) fn flee(&mut self) -> Status {
        self.give_up_move();
        let (arena, here) = (&self.arena, self.me().tile);
        let is_open = |tile| arena.is_open_to(self.player, tile);
        let Some(escape) = EscapeSearch::new(STEPS).find(here, arena.danger(), is_open) else {
            return Status::Failure;
        };
        if let Some(tile) = escape.step_at(0) {
            self.step_to(tile);
        }
        Status::Running
    }

    /// Steps to the threatened neighbour that gains the most boxes, if that is more than here.
    ///
    /// It asks of that tile what "bomb here" will ask on the next tick. A looser test would step
    /// there, flee back, and step there again.
    pub(crate) fn step_to_better_tile(&mut self) -> Status {
        let here = self.me().tile;
        let better = STEPS
            .steps(here, |tile| self.arena.is_open_to(self.player, tile))
            .filter(|&tile| self.arena.danger().is_threatened(tile))
            .filter(|&tile| self.boxes_gained(tile) > self.boxes_gained(here))
            .filter(|&tile| self.is_worth_bombing(tile, 1))
            .min_by_key(|&tile| Reverse(self.boxes_gained(tile)));
        let Some(tile) = better else { return Status::Failure };
        self.give_up_move();
        self.step_to(tile);
        Status::Running
    }
}
