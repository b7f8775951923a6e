//! Bots taking turns until one is left.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::{arena::Arena, brain::Brain, layout::random_arena, turn::Turn};

/// Careful bots can dodge each other for a long time, so a game that lasts this long is a draw.
const TICK_LIMIT: u32 = 400;

pub(crate) struct Game {
    /// The trees' context. It owns the arena, and the trees are kept beside it.
    turn: Turn,
    pub(crate) brains: Vec<Brain>,
    pub(crate) ticks: u32,
    random: Pcg32,
}

impl Game {
    pub(crate) fn new(seed: u64, players: usize) -> Self {
        let mut random = Pcg32::new(seed, 0);
        let turn = Turn::new(random_arena(&mut random, players));
        Self { turn, brains: vec![Brain::new(); players], ticks: 0, random }
    }

    pub(crate) fn arena(&self) -> &Arena {
        &self.turn.arena
    }

    /// Each bot acts in turn, seeing what those before it did, and then the fuses burn.
    pub(crate) fn tick(&mut self) {
        // A fixed order would favour the first bot, and let two bots repeat one duel for ever.
        let mut order: Vec<_> =
            (0..self.brains.len()).map(|player| (self.random.next_u32(), player)).collect();
        order.sort_unstable();
        for (_, player) in order {
            self.turn.player = player;
            self.brains[player].tick(&mut self.turn);
        }
        self.turn.arena.advance();
        self.ticks += 1;
    }

    /// The last one in play. A bot on its own wins by breaking every box.
    pub(crate) fn winner(&self) -> Option<usize> {
        let players = &self.arena().players;
        let mut in_play = (0..players.len()).filter(|&index| players[index].is_in_play());
        let has_work_left = players.len() == 1 && self.arena().boxes_left() > 0;
        in_play.next().filter(|_| in_play.next().is_none() && !has_work_left)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.winner().is_some() || self.ticks >= TICK_LIMIT
    }
}
