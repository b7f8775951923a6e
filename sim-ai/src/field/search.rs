//! What to put in a field.

use super::DistanceField;
use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood};

/// How to fill a [`DistanceField`].
///
/// `cost_of(tile)` is the cost of entering a tile, or `None` if it cannot be entered. A cost of 0
/// counts as 1. It is asked only about tiles inside the bounds, and no way leaves them.
///
/// A source may be a wall, as an occupied goal is: it then counts as ground that costs 1.
/// A source outside the bounds is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FieldSearch {
    pub(super) neighbourhood: Neighbourhood,
    pub(super) bounds: Bounds,
    pub(super) limit: Option<u32>,
    pub(super) walker: Option<IntVector2D>,
}

/// Which way a field is walked. A walker pays for the tiles it enters, so the two can differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flow {
    /// From each tile to the source that is cheapest to reach.
    #[default]
    Towards,
    /// From the sources to each tile.
    Outwards,
}

impl FieldSearch {
    /// A search of every tile in `bounds`.
    pub const fn new(neighbourhood: Neighbourhood, bounds: Bounds) -> Self {
        Self { neighbourhood, bounds, limit: None, walker: None }
    }

    /// Leaves out the tiles that cost more than `cost`. Time and memory then depend on that, and
    /// not on the size of the map.
    #[must_use]
    pub const fn up_to(self, cost: u32) -> Self {
        Self { limit: Some(cost), ..self }
    }

    /// Heads for `tile`, and stops once every cheapest way between it and the sources is known.
    /// Other tiles may be left out, but no cost that the field gives is wrong.
    ///
    /// In a field [towards](Self::towards) the sources `tile` may be a wall, as a walker's own is.
    #[must_use]
    pub fn until(self, tile: impl Into<IntVector2D>) -> Self {
        Self { walker: Some(tile.into()), ..self }
    }

    /// The cost of walking from each tile to the nearest of `sources`.
    pub fn towards(
        self,
        sources: impl IntoIterator<Item = impl Into<IntVector2D>>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> DistanceField {
        let mut field = DistanceField::default();
        field.refill(self, Flow::Towards, sources, cost_of);
        field
    }

    /// The cost of walking to each tile from the nearest of `sources`.
    pub fn outwards(
        self,
        sources: impl IntoIterator<Item = impl Into<IntVector2D>>,
        cost_of: impl Fn(IntVector2D) -> Option<u32>,
    ) -> DistanceField {
        let mut field = DistanceField::default();
        field.refill(self, Flow::Outwards, sources, cost_of);
        field
    }
}
