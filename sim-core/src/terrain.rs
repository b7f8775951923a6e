//! What the engine needs to know about a map.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::{Board, IntVector2D, Layer, Layers};

/// What one tile does to the units on it and around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    /// How many times as long as on open ground a unit rests after entering it. At least 1.
    pub move_cost: u8,
    /// The per cent that it takes off a hit.
    pub cover: u8,
    /// The layers that cannot enter it.
    pub blocks: Layers,
    /// Whether it hides ground units from each other.
    pub blocks_sight: bool,
}

impl Ground {
    /// A tile with nothing on it.
    pub const OPEN: Self =
        Self { move_cost: 1, cover: 0, blocks: Layers::NONE, blocks_sight: false };

    /// Whether a unit on `layer` can enter it.
    pub const fn admits(self, layer: Layer) -> bool {
        !self.blocks.contains(layer)
    }

    /// The same tile for a unit on `layer`. Fliers pay no `move_cost` and get no cover.
    #[must_use]
    pub const fn as_felt_on(self, layer: Layer) -> Self {
        match layer {
            Layer::Ground => self,
            Layer::Air => Self { blocks: self.blocks, ..Self::OPEN },
        }
    }
}

/// Where a unit wants to walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trip {
    /// Where it is.
    pub from: IntVector2D,
    /// Where it wants to be. This tile counts as open ground, whatever lies on it.
    pub goal: IntVector2D,
    /// Its layer.
    pub layer: Layer,
    /// For a chase, how far from its start the way may stray, by Chebyshev distance.
    pub within: Option<u8>,
}

/// A map. The engine says here what it needs of one, and a crate above it supplies that, so the
/// engine uses `sim-ai`'s sight and paths without depending on them. `sim_units::Map` is one.
///
/// Its answers must never change, because the engine remembers them.
pub trait Terrain: Any + DynClone + Debug + Send + Sync {
    /// Its size.
    fn board(&self) -> Board;

    /// What lies on a tile of the board.
    fn ground(&self, tile: IntVector2D) -> Ground;

    /// Whether ground units on these two tiles have a line of sight.
    fn is_clear(&self, from: IntVector2D, to: IntVector2D) -> bool;

    /// Gets ready to say what it costs to reach the goal of `trip`, which is on the board.
    ///
    /// It must then know the tiles on every cheapest way from the trip's start. A walker who finds
    /// those crowded surveys the same trip again, `looking_around`, and it must then know every
    /// tile that costs no more than that start.
    fn survey(&mut self, trip: &Trip, looking_around: bool);

    /// What the cheapest way from `tile` to the goal last surveyed costs, or `None` if there is no
    /// way. For a tile that it need not know, `None` or too high a cost will do.
    fn cost_from(&self, tile: IntVector2D) -> Option<u32>;
}

dyn_clone::clone_trait_object!(Terrain);
