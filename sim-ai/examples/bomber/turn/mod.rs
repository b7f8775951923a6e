//! The trees' context, and the conditions and actions at their leaves.

mod bombing;
mod opponents;
mod survival;
mod walking;

use sim_ai::geometry::Neighbourhood;

use crate::{arena::Arena, player::Player};
use walking::Move;

const STEPS: Neighbourhood = Neighbourhood::Four;

/// The arena, and whose turn it is.
pub(crate) struct Turn {
    pub(crate) arena: Arena,
    pub(crate) player: usize,
    /// What is left of each player's move.
    moves: Vec<Move>,
}

impl Turn {
    pub(crate) fn new(arena: Arena) -> Self {
        Self { moves: vec![Move::default(); arena.players.len()], player: 0, arena }
    }

    pub(crate) fn me(&self) -> Player {
        self.arena.players[self.player]
    }
}
