//! The search for a way through a crowd: rings that spread from a walker over free tiles.

use super::window::{Far, Near, Window};
use crate::{Direction, IntVector2D};

pub(super) struct Flood<const WORDS: usize> {
    free: Window<WORDS>,
    unseen: Window<WORDS>,
    /// The latest.
    ring: Window<WORDS>,
    steps: i32,
}

impl<const WORDS: usize> Flood<WORDS> {
    pub(super) const fn over(free: Window<WORDS>) -> Self {
        Self { free, unseen: free, ring: Window::EMPTY.with(IntVector2D::ZERO), steps: 0 }
    }

    /// Spreads until it finds some of the `likely` tiles that pass `test`, or has taken as many
    /// steps as the window allows.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        likely: Window<WORDS>,
        test: impl Fn(IntVector2D) -> bool,
    ) -> Option<Window<WORDS>> {
        while self.steps < Window::<WORDS>::RADIUS && !self.ring.is_empty() {
            self.ring = self.ring.neighbours(self.unseen);
            self.unseen = self.unseen & !self.ring;
            self.steps += 1;
            if !(self.ring & likely).is_empty() {
                let found = (self.ring & likely).those_that(&test);
                if !found.is_empty() {
                    return Some(found);
                }
            }
        }
        None
    }

    pub(super) fn reached(&self) -> Window<WORDS> {
        self.free & !self.unseen
    }

    /// The tiles beside the walker on which the shortest ways to `goals` begin. It must have
    /// reached them.
    pub(super) fn first_steps(&self, goals: Window<WORDS>) -> Near {
        let (beside, mut ring) = (Direction::ALL.map(Direction::offset), goals);
        while !beside.iter().any(|&tile| ring.contains(tile)) {
            ring = ring.neighbours(self.free);
        }
        beside.into_iter().filter(|&tile| ring.contains(tile)).fold(Near::EMPTY, Near::with)
    }
}

impl Flood<4> {
    /// Spreads as far as it can, and then goes on over the `free` tiles of a wider window, unless
    /// it has run out. Small rings are several times as quick.
    pub(super) fn widened(mut self, free: impl FnOnce() -> Far) -> Option<Flood<16>> {
        self.find(Near::EMPTY, |_| false);
        (!self.ring.is_empty()).then(|| {
            let (free, seen) = (free(), self.reached().widened());
            Flood { free, unseen: free & !seen, ring: self.ring.widened(), steps: self.steps }
        })
    }
}
