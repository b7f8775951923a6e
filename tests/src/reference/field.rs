//! Where a battle is fought: the terrain, and what it hides.

use super::{Layer, Tile};

/// What lies on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// Its character on a map.
    pub symbol: char,
    /// What a ground unit pays to enter it.
    pub move_cost: u32,
    /// The per cent that it takes off a hit on a ground unit.
    pub cover: u32,
    /// The layers that cannot enter it.
    pub blocks: &'static [Layer],
    /// Whether it hides ground units from each other.
    pub blocks_sight: bool,
}

impl Terrain {
    const GROUND: Self =
        Self { symbol: '.', move_cost: 1, cover: 0, blocks: &[], blocks_sight: false };

    /// Ground, wall, water and forest; then a hedge, a bunker, a storm and a peak.
    pub const ALL: [Self; 8] = [
        Self::GROUND,
        Self { symbol: '#', blocks: &[Layer::Ground], blocks_sight: true, ..Self::GROUND },
        Self { symbol: '~', blocks: &[Layer::Ground], ..Self::GROUND },
        Self { symbol: 'f', move_cost: 2, cover: 25, ..Self::GROUND },
        Self { symbol: 'h', move_cost: 3, cover: 50, blocks_sight: true, ..Self::GROUND },
        Self { symbol: 'b', move_cost: 9, cover: 100, ..Self::GROUND },
        Self { symbol: 's', blocks: &[Layer::Air], ..Self::GROUND },
        Self { symbol: '^', blocks: Layer::BOTH, blocks_sight: true, ..Self::GROUND },
    ];
}

/// The board, and the rules that a battle sets for itself.
#[derive(Clone, Debug)]
pub struct Field {
    /// How many columns it has.
    pub width: i32,
    /// How many rows it has.
    pub height: i32,
    /// How many frames make a second.
    pub frames_per_second: u32,
    /// Whether a tile holds any number of units.
    pub stacking: bool,
    /// Each tile's place in [`Terrain::ALL`], row by row, unless all are ground.
    pub map: Option<Vec<u8>>,
}

impl Field {
    /// Open ground at one frame a second, where units stack.
    pub const fn classic(width: i32, height: i32) -> Self {
        Self { width, height, frames_per_second: 1, stacking: true, map: None }
    }

    /// What lies on a tile of the board.
    pub fn terrain(&self, tile: Tile) -> Terrain {
        let place = self.map.as_ref().map_or(0, |map| map[(tile.y * self.width + tile.x) as usize]);
        Terrain::ALL[usize::from(place)]
    }

    /// Whether `tile` is on the board.
    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }

    /// Whether the board and the terrain let a unit on `layer` onto `tile`.
    pub fn admits(&self, tile: Tile, layer: Layer) -> bool {
        self.contains(tile) && !self.terrain(tile).blocks.contains(&layer)
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Tile::new(x, y)))
    }

    pub(super) fn move_cost(&self, tile: Tile, layer: Layer) -> u32 {
        if layer == Layer::Air { 1 } else { self.terrain(tile).move_cost }
    }

    pub(super) fn cover(&self, tile: Tile, layer: Layer) -> u32 {
        if layer == Layer::Air { 0 } else { self.terrain(tile).cover }
    }

    /// Whether either line between two tiles is clear: the one that rounds a half up, or down.
    pub(super) fn is_clear(&self, from: Tile, to: Tile) -> bool {
        let steps = from.chebyshev(to);
        let is_clear_when = |round: fn(f64) -> f64| {
            (1..steps).all(|step| {
                let along =
                    |a: i32, b: i32| a + round(f64::from((b - a) * step) / f64::from(steps)) as i32;
                !self.terrain(Tile::new(along(from.x, to.x), along(from.y, to.y))).blocks_sight
            })
        };
        self.map.is_none()
            || is_clear_when(|exact| (exact + 0.5).floor())
            || is_clear_when(|exact| (exact - 0.5).ceil())
    }
}
