//! The filters that take a measure of distance, a map, or hexes.

use std::ops::RangeInclusive;

use super::{Candidate, Candidates, Clockwise, Filter, Role};
use crate::geometry::{HexTop, Measure};
use crate::{IntVector2D, sight::line_of_sight};

/// Keeps those whose distance by this measure is in the range. `0..=r` is a vision of `r`.
#[derive(Clone, Debug)]
pub struct InRange(pub Measure, pub RangeInclusive<u32>);

impl<T: Candidate, C: ?Sized> Filter<T, C> for InRange {
    fn name(&self) -> &str {
        "in range"
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_if(|candidate| self.0.is_in(&self.1, from, candidate.position()));
    }
}

/// Keeps those in the chooser's [`line_of_sight`]. It holds `blocks(tile, context)`, which says
/// whether a tile blocks the view. Put it after a range, which is cheaper to test.
///
/// ```
/// use sim_ai::IntVector2D;
/// use sim_ai::chain::{Candidate, FilterChain, InSight, Nearest};
///
/// struct Orc([i32; 2]);
/// impl Candidate for Orc {
///     fn position(&self) -> IntVector2D { self.0.into() }
///     fn hp(&self) -> u32 { 1 }
/// }
///
/// let eyes = FilterChain::new().then(InSight(|tile, pillar: &IntVector2D| tile == *pillar)).then(Nearest);
/// let trace = eyes.trace([0, 0], &[Orc([2, 0]), Orc([0, 5])], &[1, 0].into());
/// assert_eq!(trace.to_string(), "in sight: [1]\n");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InSight<F>(pub F);

impl<T: Candidate, C: ?Sized, F> Filter<T, C> for InSight<F>
where
    F: Fn(IntVector2D, &C) -> bool + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        "in sight"
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, context: &C) {
        let blocks = |tile| (self.0)(tile, context);
        candidates.keep_if(|candidate| line_of_sight(from, candidate.position(), blocks));
    }
}

/// Keeps those at the least distance by this measure, with no rounding.
#[derive(Clone, Copy, Debug)]
pub struct NearestBy(pub Measure);

impl<T: Candidate, C: ?Sized> Filter<T, C> for NearestBy {
    fn name(&self) -> &str {
        "nearest"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_lowest(|candidate| self.0.key(from, candidate.position()));
    }
}

/// Keeps those at the greatest distance by this measure, with no rounding.
#[derive(Clone, Copy, Debug)]
pub struct FarthestBy(pub Measure);

impl<T: Candidate, C: ?Sized> Filter<T, C> for FarthestBy {
    fn name(&self) -> &str {
        "farthest"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_highest(|candidate| self.0.key(from, candidate.position()));
    }
}

/// [`Clockwise`] for hexes in axial coordinates: the chooser's own hex, then clockwise from
/// straight up on the screen.
#[derive(Clone, Copy, Debug)]
pub struct ClockwiseOnHexes(pub HexTop, pub Clockwise);

impl<T: Candidate, C: ?Sized> Filter<T, C> for ClockwiseOnHexes {
    fn name(&self) -> &str {
        "clockwise"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        let offset = |candidate: &T| self.0.on_screen(candidate.position() - from);
        candidates.keep_first_by(offset, |a, b| self.1.order(*a, *b));
    }
}
