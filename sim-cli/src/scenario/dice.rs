//! Seeded draws that are the same on every platform and in every release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use sim_core::IntVector2D;

use super::Area;

/// Only the generator's raw output is used. Libraries have changed how they map it to a range.
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u64, group: u64) -> Self {
        let high = scramble(seed);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(scramble(high ^ group))))
    }

    pub(crate) fn one_of<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())]
    }

    pub(super) fn tile_in(&mut self, area: Area) -> IntVector2D {
        let [x, y] = <[i32; 2]>::from(area.size()).map(|side| self.below(side as usize) as i32);
        area.first + IntVector2D::new(x, y)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// One step of SplitMix64, so that neighbouring seeds give unrelated battles.
const fn scramble(seed: u64) -> u64 {
    let mut z = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
