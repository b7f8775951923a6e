//! Random maps, and the plainest way to search them, for the tests to compare with.

use std::collections::BTreeMap;

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood};

/// Walls, and costs both near to each other and far apart.
pub(crate) const ROUGH: [Option<u32>; 8] =
    [None, None, Some(1), Some(1), Some(1), Some(2), Some(4), Some(90)];

pub(crate) struct TestMap {
    pub(crate) bounds: Bounds,
    pub(crate) costs: BTreeMap<IntVector2D, u32>,
    random: Pcg32,
}

impl TestMap {
    /// A map around the origin, with each tile drawn from `terrain`.
    pub(crate) fn new(seed: u64, radius: u8, terrain: &[Option<u32>]) -> Self {
        let bounds = Bounds::around([0, 0], radius);
        let mut map = Self { bounds, costs: BTreeMap::new(), random: Pcg32::new(seed, 0) };
        map.costs = bounds.tiles().filter_map(|tile| Some((tile, map.pick(terrain)?))).collect();
        map
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.next_u32() as usize % choices.len()]
    }

    pub(crate) fn any_tile(&mut self) -> IntVector2D {
        self.pick(&self.bounds.tiles().collect::<Vec<_>>())
    }

    pub(crate) fn cost_of(&self) -> impl Fn(IntVector2D) -> Option<u32> + Copy {
        |tile| self.costs.get(&tile).copied()
    }

    /// The cost of walking `steps`, each of which must be allowed.
    pub(crate) fn walk(
        &self,
        moves: Neighbourhood,
        from: IntVector2D,
        steps: &[IntVector2D],
    ) -> f64 {
        let starts = [from].into_iter().chain(steps.iter().copied());
        let price = |(from, &to): (IntVector2D, _)| {
            assert!(
                moves.steps(from, |tile| self.costs.contains_key(&tile)).any(|tile| tile == to)
            );
            let is_long = moves.is_octile() && from.manhattan_distance(to) == 2;
            f64::from(self.costs[&to]) * if is_long { std::f64::consts::SQRT_2 } else { 1.0 }
        };
        starts.zip(steps).map(price).sum()
    }

    /// The cost from `from` to each tile, by trying every step until none helps.
    pub(crate) fn cheapest(
        &self,
        moves: Neighbourhood,
        from: IntVector2D,
    ) -> BTreeMap<IntVector2D, f64> {
        let mut best = BTreeMap::from([(from, 0.0)]);
        let mut changed = std::collections::VecDeque::from([from]);
        while let Some(tile) = changed.pop_front() {
            for to in moves.steps(tile, |to| self.costs.contains_key(&to)) {
                let cost = best[&tile] + self.walk(moves, tile, &[to]);
                if best.get(&to).is_none_or(|&known| cost < known - 1e-9) {
                    best.insert(to, cost);
                    changed.push_back(to);
                }
            }
        }
        best
    }
}

#[track_caller]
pub(crate) fn assert_same_cost(found: Option<f64>, expected: Option<f64>) {
    assert_eq!(found.is_some(), expected.is_some(), "{found:?} is not {expected:?}");
    approx::assert_abs_diff_eq!(found.unwrap_or(0.0), expected.unwrap_or(0.0), epsilon = 1e-4);
}
