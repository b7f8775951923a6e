//! A map: the engine's [`Terrain`], with sim-ai's sight and distance fields behind it.

mod atlas;
mod lines;

use std::sync::Arc;

use derive_more::{Debug, Display, Error};
use sim_ai::sight::line_of_sight;
use sim_core::{Board, Ground, IntVector2D, Layers, Terrain, Trip};

use atlas::Atlas;
use lines::Lines;

/// One sort of tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainKind {
    /// Its name.
    pub name: String,
    /// The character that stands for it in a drawing.
    pub symbol: char,
    /// What it does.
    pub ground: Ground,
}

impl TerrainKind {
    /// Ground, wall, water and forest.
    pub fn built_in() -> Vec<Self> {
        let water = Ground { blocks: Layers::GROUND, ..Ground::OPEN };
        let kinds = [
            ("ground", '.', Ground::OPEN),
            ("wall", '#', Ground { blocks_sight: true, ..water }),
            ("water", '~', water),
            ("forest", 'f', Ground { move_cost: 2, cover: 25, ..Ground::OPEN }),
        ];
        kinds.map(|(name, symbol, ground)| Self { name: name.to_owned(), symbol, ground }).into()
    }
}

/// The terrain of a board. A clone shares the tiles, and the ways that have been worked out.
///
/// ```
/// use sim_core::{Battlefield, Board, Layer, SimulationManager};
/// use sim_units::{Map, TerrainKind};
///
/// let board = Board::new(3, 1)?;
/// let map = Map::new(board, TerrainKind::built_in(), [0, 1, 0])?;
/// let battle = SimulationManager::new(Battlefield { terrain: Some(Box::new(map)), ..board.into() });
/// assert!(!battle.is_free([1, 0].into(), Layer::Ground));
/// assert!(battle.is_free([1, 0].into(), Layer::Air));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    tiles: Tiles,
    /// Whether any of its tiles blocks sight.
    has_screens: bool,
    #[debug(skip)]
    lines: Lines,
    #[debug(skip)]
    atlas: Atlas,
}

#[derive(Clone, Debug)]
struct Tiles {
    board: Board,
    kinds: Arc<[TerrainKind]>,
    #[debug(skip)]
    indices: Arc<[u8]>,
}

/// Why some tiles are not a [`Map`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
pub enum MapError {
    /// There are more or fewer than the board has.
    #[display("a map needs one tile for each of its board's")]
    WrongSize,
    /// One is beyond the list of kinds.
    #[display("a tile of the map has no kind of terrain")]
    UnknownKind,
    /// A kind has a `move_cost` of 0, or a `cover` above 100.
    #[display("a terrain's `move_cost` must be at least 1, and its `cover` at most 100")]
    BadGround,
}

impl Map {
    /// How many tiles of distance fields a map keeps, at four bytes each. Each goal of a long walk
    /// takes a field for each layer. Past this it starts again, which is slow but changes no result.
    pub const REMEMBERED_TILES: u64 = 1 << 28;

    /// A map whose `tiles`, row by row, are indices into `kinds`.
    pub fn new(
        board: Board,
        kinds: Vec<TerrainKind>,
        tiles: impl Into<Arc<[u8]>>,
    ) -> Result<Self, MapError> {
        let indices: Arc<[u8]> = tiles.into();
        if indices.len() != (board.width() * board.height()) as usize {
            return Err(MapError::WrongSize);
        }
        if indices.iter().any(|&index| usize::from(index) >= kinds.len()) {
            return Err(MapError::UnknownKind);
        }
        if kinds.iter().any(|kind| kind.ground.move_cost == 0 || kind.ground.cover > 100) {
            return Err(MapError::BadGround);
        }
        let has_screens =
            indices.iter().any(|&index| kinds[usize::from(index)].ground.blocks_sight);
        let tiles = Tiles { board, kinds: kinds.into(), indices };
        Ok(Self { tiles, has_screens, lines: Lines::default(), atlas: Atlas::default() })
    }

    /// The sorts of tile that it can have.
    pub fn kinds(&self) -> &[TerrainKind] {
        &self.tiles.kinds
    }

    /// For each tile, row by row, its index in those.
    pub const fn tiles(&self) -> &Arc<[u8]> {
        &self.tiles.indices
    }

    /// The sort of a tile on the board.
    pub fn kind_at(&self, tile: IntVector2D) -> &TerrainKind {
        self.tiles.at(tile)
    }
}

impl Tiles {
    fn at(&self, tile: IntVector2D) -> &TerrainKind {
        &self.kinds[usize::from(self.indices[(tile.y * self.board.width() + tile.x) as usize])]
    }
}

impl Terrain for Map {
    fn board(&self) -> Board {
        self.tiles.board
    }

    fn ground(&self, tile: IntVector2D) -> Ground {
        self.kind_at(tile).ground
    }

    fn is_clear(&self, from: IntVector2D, to: IntVector2D) -> bool {
        let blocks = |tile| self.board().contains(tile) && self.ground(tile).blocks_sight;
        let walk = || line_of_sight(from, to, blocks);
        let is_on_board = |tile| self.board().contains(tile);
        match [from, to] {
            _ if !self.has_screens => true,
            ends if ends.into_iter().all(is_on_board) => self.lines.is_clear(ends, walk),
            _ => walk(),
        }
    }

    fn survey(&mut self, trip: &Trip, looking_around: bool) {
        self.atlas.survey(&self.tiles, trip, looking_around);
    }

    fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        self.atlas.cost_from(tile)
    }
}
