//! Where a path may end, and the way there.

use std::ops::RangeInclusive;

use super::{Path, PathError, PathSearch};
use crate::IntVector2D;
use crate::geometry::{Measure, Neighbourhood, offset};
use crate::search::{Aim, Frontier, Key, Ledger, Steps, explore, start_at};

/// The tiles at which a path may end.
pub(super) trait Goal: Aim {
    fn is_reached(&self, tile: IntVector2D) -> bool;
}

impl PathSearch {
    /// Every path is found here, whatever the goal and the map.
    pub(super) fn run(
        self,
        from: IntVector2D,
        goal: &impl Goal,
        steps: &impl Steps,
        ledger: &mut impl Ledger,
        frontier: &mut Frontier<impl Key>,
    ) -> Result<Path, PathError> {
        frontier.restart(ledger.corner(), self.price(self.neighbourhood.unit()) / 8);
        start_at(from, self.neighbourhood, goal, ledger, frontier);
        let mut explored = 0;
        let end = explore(self.neighbourhood, steps, goal, ledger, frontier, |tile, _| {
            let stops = goal.is_reached(tile) || explored == self.budget;
            explored += u32::from(!stops);
            stops
        });
        match end {
            Some(end) if goal.is_reached(end) => {
                Ok(Path::retrace(end, ledger, self.neighbourhood, explored))
            }
            Some(_) => Err(PathError::OverBudget { budget: self.budget }),
            None => Err(PathError::Unreachable),
        }
    }

    /// The least that a way of this length can cost.
    #[inline(always)]
    fn price(self, length: u64) -> u64 {
        length.saturating_mul(self.cheapest.get().into())
    }
}

#[inline(always)]
fn nearness(moves: Neighbourhood, tile: IntVector2D, to: IntVector2D) -> u32 {
    let measure = if moves == Neighbourhood::Hex { Measure::Hex } else { Measure::Manhattan };
    measure.distance(tile, to).try_into().unwrap_or(u32::MAX)
}

/// One tile.
pub(super) struct OneTile {
    pub(super) search: PathSearch,
    pub(super) tile: IntVector2D,
}

impl Aim for OneTile {
    const BREAKS_TIES: bool = true;

    #[inline(always)]
    fn estimate(&self, moves: Neighbourhood, tile: IntVector2D) -> u64 {
        self.search.price(moves.open_length(tile, self.tile))
    }

    #[inline(always)]
    fn tie_break(&self, moves: Neighbourhood, tile: IntVector2D) -> u32 {
        nearness(moves, tile, self.tile)
    }
}

impl Goal for OneTile {
    #[inline(always)]
    fn is_reached(&self, tile: IntVector2D) -> bool {
        tile == self.tile
    }
}

/// The tiles within a range of one.
pub(super) struct Ring {
    search: PathSearch,
    centre: IntVector2D,
    measure: Measure,
    range: RangeInclusive<u32>,
    /// The most by which a tile in range can be a shorter walk than the centre is.
    saving: u64,
}

impl Ring {
    pub(super) fn new(
        search: PathSearch,
        centre: IntVector2D,
        measure: Measure,
        range: RangeInclusive<u32>,
    ) -> Self {
        // The longest walk from the centre ends on a corner of the shape that the range makes.
        let far = i64::from(*range.end());
        let corners = match measure {
            Measure::Manhattan => [0, 0],
            Measure::Chebyshev => [far, -far],
            Measure::Hex => [0, -far],
            // An octagon round the circle, on whose slanting sides x + y is √2 times the radius.
            Measure::Euclidean => {
                [1, -1].map(|sign| sign * ((2 * far + 1) * 70_711 / 100_000 - far))
            }
        };
        let [a, b] = corners.map(|aside| search.neighbourhood.length_of([far, aside]));
        Self { search, centre, measure, range, saving: a.max(b) }
    }
}

impl Aim for Ring {
    const BREAKS_TIES: bool = true;

    fn estimate(&self, moves: Neighbourhood, tile: IntVector2D) -> u64 {
        let far = i64::from(*self.range.end());
        let to_centre = offset(tile, self.centre);
        let to_square = to_centre.map(|axis| axis - axis.clamp(-far, far));
        let less_saving = moves.length_of(to_centre).saturating_sub(self.saving);
        // Neither is ever too high, so the greater is the better.
        self.search.price(moves.length_of(to_square).max(less_saving))
    }

    fn tie_break(&self, moves: Neighbourhood, tile: IntVector2D) -> u32 {
        nearness(moves, tile, self.centre)
    }
}

impl Goal for Ring {
    fn is_reached(&self, tile: IntVector2D) -> bool {
        self.measure.is_in(&self.range, tile, self.centre)
    }
}

/// The tiles that pass a test.
pub(super) struct AnyTile<F> {
    pub(super) start: IntVector2D,
    pub(super) is_goal: F,
}

impl<F> Aim for AnyTile<F> {
    const BREAKS_TIES: bool = true;

    fn estimate(&self, _: Neighbourhood, _: IntVector2D) -> u64 {
        0
    }

    fn tie_break(&self, moves: Neighbourhood, tile: IntVector2D) -> u32 {
        nearness(moves, tile, self.start)
    }
}

impl<F: Fn(IntVector2D) -> bool> Goal for AnyTile<F> {
    fn is_reached(&self, tile: IntVector2D) -> bool {
        (self.is_goal)(tile)
    }
}
