//! The rules of the world that differ from one battle to another.

use crate::{Board, Ground, IntVector2D, Layer, Terrain, UnitView};

/// Where a battle is fought, and at what pace. A [`Board`] alone makes the classic one: open
/// ground, one frame a second, and any number of units on a tile.
#[derive(Clone, Debug)]
pub struct Battlefield {
    /// Its size.
    pub board: Board,
    /// How many frames a second of cooldown or walking takes.
    pub frames_per_second: u8,
    /// If it is `false`, a tile holds one ground unit and one flier, hidden units aside.
    pub stacking: bool,
    /// What lies on the tiles, unless they are all open ground. It must be the size of the board.
    pub terrain: Option<Box<dyn Terrain>>,
}

impl From<Board> for Battlefield {
    fn from(board: Board) -> Self {
        Self { board, frames_per_second: 1, stacking: true, terrain: None }
    }
}

impl Battlefield {
    /// What a tile on the board is like for a unit on `layer`.
    pub fn ground(&self, tile: IntVector2D, layer: Layer) -> Ground {
        self.terrain.as_ref().map_or(Ground::OPEN, |terrain| terrain.ground(tile).as_felt_on(layer))
    }

    /// Whether `tile` is on the board, and its terrain lets in a unit on `layer`.
    pub fn admits(&self, tile: IntVector2D, layer: Layer) -> bool {
        self.board.contains(tile) && self.ground(tile, layer).admits(layer)
    }

    /// Whether the terrain hides `tile` on the ground from `viewer`. It hides nothing from a flier.
    pub fn hides_tile(&self, viewer: &UnitView, tile: IntVector2D) -> bool {
        self.terrain.as_ref().is_some_and(|terrain| {
            viewer.layer == Layer::Ground && !terrain.is_clear(viewer.position, tile)
        })
    }

    /// Whether the terrain hides two units from each other. It never hides a flier.
    pub fn hides(&self, viewer: &UnitView, other: &UnitView) -> bool {
        other.layer == Layer::Ground && self.hides_tile(viewer, other.position)
    }
}
