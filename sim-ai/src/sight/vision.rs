//! Sight out to a range.

use super::line_of_sight;
use super::shadows::scan_quarter;
use crate::{Direction, IntVector2D, geometry::Measure};

/// How far someone sees. Its field of view is just the tiles that it [`sees`](Self::sees).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vision {
    measure: Measure,
    range: u32,
    lights_walls: bool,
}

impl Vision {
    /// Sight out to `range`. For no limit give `u32::MAX`, and let the outside of the map block.
    pub const fn new(measure: Measure, range: u32) -> Self {
        Self { measure, range, lights_walls: false }
    }

    /// Adds to the field of view each wall of which any part is lit, even if no line reaches its
    /// centre. Use it to draw a room, whose walls would otherwise have gaps.
    #[must_use]
    pub const fn lighting_walls(self) -> Self {
        Self { lights_walls: true, ..self }
    }

    /// Whether `to` is in range, with a [`line_of_sight`] to it.
    pub fn sees(
        self,
        from: impl Into<IntVector2D>,
        to: impl Into<IntVector2D>,
        blocks: impl Fn(IntVector2D) -> bool,
    ) -> bool {
        let (from, to) = (from.into(), to.into());
        self.measure.is_within(self.range, from, to) && line_of_sight(from, to, blocks)
    }

    /// The tiles in view, in the order of [`for_each_in_view`](Self::for_each_in_view).
    pub fn field_of_view(
        self,
        from: impl Into<IntVector2D>,
        blocks: impl Fn(IntVector2D) -> bool,
    ) -> Vec<IntVector2D> {
        // Most views fit, and growing to this size takes a good part of the time of a small one.
        let mut tiles = Vec::with_capacity(128);
        self.for_each_in_view(from, blocks, |tile| tiles.push(tile));
        tiles
    }

    /// Calls `visit` once with each tile in view: `from`, and then the quarters to the north, east,
    /// south and west. `blocks` is asked about tiles off your map too.
    pub fn for_each_in_view(
        self,
        from: impl Into<IntVector2D>,
        blocks: impl Fn(IntVector2D) -> bool,
        mut visit: impl FnMut(IntVector2D),
    ) {
        let from = from.into();
        visit(from);
        // The grid ends where an `i32` does.
        let room =
            i32::MAX.cast_unsigned().saturating_sub(from.chebyshev_distance(IntVector2D::ZERO));
        let (depth, mut beams) = (self.range.min(room).cast_signed(), Vec::new());
        for facing in Direction::ALL {
            scan_quarter(
                from,
                facing,
                depth,
                &mut beams,
                &blocks,
                |tile, centre_is_lit, is_wall| {
                    let is_seen = centre_is_lit || (is_wall && self.lights_walls);
                    if is_seen && self.measure.is_within(self.range, from, tile) {
                        visit(tile);
                    }
                },
            );
        }
    }
}
