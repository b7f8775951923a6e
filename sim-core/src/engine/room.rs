//! Finds a tile for a unit that arrives to find its own taken.

use std::collections::BTreeMap;

use super::Engine;
use crate::{IntVector2D, Layer, UnitView};

/// For one wave. Tiles only fill up while it lands, so no ring is searched again once it is full.
#[derive(Default)]
pub(crate) struct RoomFinder {
    /// For each tile that was asked for, the distance at which the last search stopped.
    searched: BTreeMap<(IntVector2D, Layer), i32>,
    full: Vec<Layer>,
}

impl RoomFinder {
    /// The nearest free tile by Manhattan distance, and the first of those in reading order.
    pub(crate) fn nearest(&mut self, engine: &Engine, unit: &UnitView) -> Option<IntVector2D> {
        let UnitView { position: centre, layer, .. } = *unit;
        if unit.hidden || engine.is_free(centre, layer) {
            return Some(centre);
        }
        if self.full.contains(&layer) {
            return None;
        }
        let board = engine.battlefield().board;
        let distance = self.searched.entry((centre, layer)).or_insert(1);
        while *distance < board.width() + board.height() {
            let rows =
                (centre.y - *distance).max(0)..(centre.y + *distance + 1).min(board.height());
            let mut ring = rows.flat_map(|y| {
                let across = *distance - (y - centre.y).abs();
                [centre.x - across, centre.x + across].map(|x| IntVector2D::new(x, y))
            });
            if let Some(tile) = ring.find(|&tile| engine.is_free(tile, layer)) {
                return Some(tile);
            }
            *distance += 1;
        }
        self.full.push(layer);
        None
    }
}
