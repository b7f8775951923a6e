//! Seeded draws.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sim_core::Board;

use crate::reference::{Layer, Tile};

pub(super) struct Dice(Pcg64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub(super) fn seeds(&mut self, count: usize) -> Vec<u64> {
        (0..count).map(|_| self.0.next_u64()).collect()
    }

    pub(super) fn layers(&mut self) -> &'static [Layer] {
        self.one_of(&[&[Layer::Ground], &[Layer::Air], Layer::BOTH])
    }

    pub(super) fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound
    }

    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub(super) fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len() as u32) as usize]
    }

    pub(super) fn tile(&mut self, board: Board) -> Tile {
        let [x, y] = [board.width(), board.height()].map(|side| self.below(side as u32) as i32);
        Tile::new(x, y)
    }

    /// From 0 to 32, and more often small.
    pub(super) fn radius(&mut self) -> i32 {
        let most = self.one_of(&[1, 6, 32]);
        self.below(most + 1) as i32
    }
}
