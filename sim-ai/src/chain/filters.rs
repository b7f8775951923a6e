//! The built-in filters.

use std::cmp::Ordering;

use sim_core::{IntVector2D, Layer, Layers};

use super::{Candidate, Candidates, Filter, Role};
use crate::geometry::{AttackArea, clockwise_order};

/// Keeps those within this Chebyshev distance. 0 is the chooser's own tile.
#[derive(Clone, Copy, Debug)]
pub struct InVision(pub u32);

impl<T: Candidate, C: ?Sized> Filter<T, C> for InVision {
    fn name(&self) -> &str {
        "in vision"
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_if(|candidate| from.chebyshev_distance(candidate.position()) <= self.0);
    }
}

/// Keeps those inside an [`AttackArea`] around the chooser.
#[derive(Clone, Debug)]
pub struct InArea(pub AttackArea);

impl<T: Candidate, C: ?Sized> Filter<T, C> for InArea {
    fn name(&self) -> &str {
        "in attack area"
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_if(|candidate| self.0.contains(candidate.position() - from));
    }
}

/// Keeps those on one of these layers.
#[derive(Clone, Copy, Debug)]
pub struct OnLayers(pub Layers);

impl<T: Candidate, C: ?Sized> Filter<T, C> for OnLayers {
    fn name(&self) -> &str {
        "on a target layer"
    }

    fn role(&self) -> Role {
        Role::Excludes
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, _: &C) {
        candidates.keep_if(|candidate| self.0.contains(candidate.layer()));
    }
}

/// Keeps those on this layer if there are any, and otherwise everyone.
#[derive(Clone, Copy, Debug)]
pub struct LayerFirst(pub Layer);

impl<T: Candidate, C: ?Sized> Filter<T, C> for LayerFirst {
    fn name(&self) -> &str {
        match self.0 {
            Layer::Ground => "ground first",
            Layer::Air => "air first",
        }
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, _: &C) {
        candidates.keep_lowest(|candidate| candidate.layer() != self.0);
    }
}

/// Keeps those at the least Manhattan distance.
#[derive(Clone, Copy, Debug)]
pub struct Nearest;

impl<T: Candidate, C: ?Sized> Filter<T, C> for Nearest {
    fn name(&self) -> &str {
        "nearest"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        candidates.keep_lowest(|candidate| from.manhattan_distance(candidate.position()));
    }
}

/// Keeps those with the fewest hit points.
#[derive(Clone, Copy, Debug)]
pub struct LowestHp;

impl<T: Candidate, C: ?Sized> Filter<T, C> for LowestHp {
    fn name(&self) -> &str {
        "lowest HP"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, _: &C) {
        candidates.keep_lowest(Candidate::hp);
    }
}

/// Keeps those with the most hit points.
#[derive(Clone, Copy, Debug)]
pub struct HighestHp;

impl<T: Candidate, C: ?Sized> Filter<T, C> for HighestHp {
    fn name(&self) -> &str {
        "highest HP"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, _: IntVector2D, _: &C) {
        candidates.keep_highest(Candidate::hp);
    }
}

/// Keeps those on the first tile in [`clockwise_order`]: the chooser's own, then clockwise from
/// straight up on the screen. It always leaves one tile, so it makes a good last stage.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Clockwise {
    /// For a game whose y grows down the screen.
    YDown,
    /// For a game whose y grows up the screen.
    YUp,
}

impl<T: Candidate, C: ?Sized> Filter<T, C> for Clockwise {
    fn name(&self) -> &str {
        "clockwise"
    }

    fn role(&self) -> Role {
        Role::Ranks
    }

    fn apply(&self, candidates: &mut Candidates<'_, T>, from: IntVector2D, _: &C) {
        let offset = |candidate: &T| candidate.position() - from;
        candidates.keep_first_by(offset, |a, b| self.order(*a, *b));
    }
}

impl Clockwise {
    pub(crate) fn order(self, a: IntVector2D, b: IntVector2D) -> Ordering {
        let on_screen = |offset: IntVector2D| match self {
            Self::YDown => offset,
            Self::YUp => IntVector2D::new(offset.x, -offset.y),
        };
        clockwise_order(on_screen(a), on_screen(b))
    }
}
