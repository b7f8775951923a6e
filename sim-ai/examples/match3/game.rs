//! The rules of the level, one tick at a time.

use std::collections::BTreeSet;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sim_ai::IntVector2D;

use crate::grid::Grid;
use crate::matching::{best_swap, matches};
use crate::missile::Missiles;
use crate::targeting::Purpose;

/// The slots under the stones are always empty, so only a missile can bring them jelly.
pub(crate) const LEVEL: &str = "
    C.......C
    C.C...C.C
    C...C...C
    .........
    .........
    .........
    #.......#
    ....~....
";
pub(crate) const MOVES: u32 = 60;
/// Missiles are slower than falling pieces, so that there is time to watch them turn.
const TICKS_A_STEP: u32 = 3;

pub(crate) struct Game {
    pub(crate) grid: Grid,
    pub(crate) missiles: Missiles,
    pub(crate) moves: u32,
    ticks: u32,
    out_of_moves: bool,
    generator: Pcg64,
}

impl Game {
    pub(crate) fn new(level: &str, seed: u64) -> Self {
        Self {
            grid: Grid::new(level),
            missiles: Missiles::new(),
            moves: 0,
            ticks: 0,
            out_of_moves: false,
            generator: Pcg64::seed_from_u64(seed),
        }
    }

    /// The level is won when every crate is broken and every slot has jelly.
    pub(crate) fn is_won(&self) -> bool {
        self.grid.crates().next().is_none() && self.grid.jelly == self.grid.slots
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_won() || self.out_of_moves
    }

    /// The board does not wait for the missiles, so their targets move and vanish under them.
    pub(crate) fn tick(&mut self) {
        let busy = self.grid.fall(|| self.generator.next_u64()) || self.clear_matches();
        if !busy && self.moves < MOVES {
            self.make_a_move();
        } else if !busy {
            self.out_of_moves = self.missiles.flying.is_empty();
        }
        if self.ticks.is_multiple_of(TICKS_A_STEP) {
            self.missiles.fly(&mut self.grid, || self.generator.next_u64());
        }
        self.ticks += 1;
    }

    fn make_a_move(&mut self) {
        self.moves += 1;
        match best_swap(&self.grid) {
            Some((a, b)) => self.grid.swap(a, b),
            None => self.grid.sweep(),
        }
    }

    /// Says whether there were any. A match that touches jelly spreads it along its line.
    fn clear_matches(&mut self) -> bool {
        let lines = matches(&self.grid);
        for line in &lines {
            let on_jelly = line.iter().any(|slot| self.grid.jelly.contains(slot));
            if on_jelly {
                self.grid.jelly.extend(line);
            }
            if line.len() >= 4 {
                let spreads = on_jelly && self.grid.jelly != self.grid.slots;
                let purpose = if spreads { Purpose::SpreadJelly } else { Purpose::Destroy };
                self.missiles.launch(line[1], purpose);
            }
        }
        let matched: BTreeSet<_> = lines.into_iter().flatten().collect();
        let is_beside =
            |slot: &IntVector2D| matched.iter().any(|gem| gem.manhattan_distance(*slot) == 1);
        let shaken: Vec<_> = self.grid.crates().filter(is_beside).collect();
        matched.iter().chain(&shaken).for_each(|&slot| self.grid.hit(slot));
        !matched.is_empty()
    }
}
