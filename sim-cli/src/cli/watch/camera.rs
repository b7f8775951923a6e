//! Which part of the board is on the screen, and how large.
//!
//! The board is drawn as a grid of *spots*. Close up, a spot is one tile in several character
//! cells. In an overview it is several tiles in one cell.

use ratatui::layout::{Position, Rect, Size};
use sim_core::{Board, Direction, IntVector2D};

use crate::scenario::Area;

/// The cells of one tile, from the closest view.
const TILE_SIZES: [Size; 4] = [Size::new(6, 3), Size::new(4, 2), Size::new(3, 2), Size::new(2, 1)];

/// The closer of two views is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Zoom {
    /// An index into [`TILE_SIZES`].
    Tiles(usize),
    /// This many tiles across a cell, and twice as many down, as a cell is twice as tall as wide.
    Overview(i32),
}

impl Zoom {
    /// The closest view that has the whole board in `room`.
    fn fitting(board: Board, room: Size) -> Self {
        let [width, height] = [room.width, room.height].map(|side| i32::from(side.max(1)));
        let fits = |size: &Size| {
            board.width() * i32::from(size.width) <= width
                && board.height() * i32::from(size.height) <= height
        };
        let across = parts(board.width(), width).max(parts(board.height(), 2 * height));
        TILE_SIZES.iter().position(fits).map_or(Self::Overview(across), Self::Tiles)
    }

    pub(super) fn closer(self) -> Self {
        match self {
            Self::Tiles(index) => Self::Tiles(index.saturating_sub(1)),
            Self::Overview(1) => Self::Tiles(TILE_SIZES.len() - 1),
            Self::Overview(across) => Self::Overview(across / 2),
        }
    }

    pub(super) fn further(self) -> Self {
        match self {
            Self::Tiles(index) if index + 1 < TILE_SIZES.len() => Self::Tiles(index + 1),
            Self::Tiles(_) => Self::Overview(1),
            Self::Overview(across) => Self::Overview(across * 2),
        }
    }

    /// The cells of a spot.
    pub(super) const fn cells(self) -> Size {
        match self {
            Self::Tiles(index) => TILE_SIZES[index],
            Self::Overview(_) => Size::new(1, 1),
        }
    }

    /// The tiles of a spot, across and down.
    pub(super) const fn tiles(self) -> IntVector2D {
        match self {
            Self::Tiles(_) => IntVector2D::new(1, 1),
            Self::Overview(across) => IntVector2D::new(across, 2 * across),
        }
    }
}

/// How many parts of `size` it takes to cover `length`.
const fn parts(length: i32, size: i32) -> i32 {
    (length + size - 1) / size
}

/// What the user has asked to see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub(super) board: Board,
    /// `None` shows the whole board, whatever the window's size.
    pub(super) zoom: Option<Zoom>,
    pub(super) centre: IntVector2D,
}

impl Camera {
    pub(super) fn new(board: Board) -> Self {
        Self { board, zoom: None, centre: Area::whole(board).centre() }
    }

    /// Whether `room` can show the whole board with a spot for each tile.
    pub(super) fn fits_every_tile(&self, room: Rect) -> bool {
        matches!(Zoom::fitting(self.board, room.as_size()), Zoom::Tiles(_))
    }

    /// What it comes to in `room`. It never looks past the board's edge.
    pub(super) fn viewport(&self, room: Rect) -> Viewport {
        let whole = Zoom::fitting(self.board, room.as_size());
        let zoom = self.zoom.map_or(whole, |zoom| zoom.min(whole));
        let (cells, tiles) = (zoom.cells(), zoom.tiles());
        let axis = |side: i32, centre: i32, tiles: i32, room: u16| {
            let spots = parts(side, tiles);
            let shown = spots.min(room.into());
            ((centre / tiles - shown / 2).clamp(0, spots - shown), shown)
        };
        let (left, columns) =
            axis(self.board.width(), self.centre.x, tiles.x, room.width / cells.width);
        let (top, rows) =
            axis(self.board.height(), self.centre.y, tiles.y, room.height / cells.height);
        let (width, height) = (columns as u16 * cells.width, rows as u16 * cells.height);
        Viewport {
            zoom,
            is_whole: zoom == whole,
            area: Rect::new(room.x, room.y, width, height),
            first: IntVector2D::new(left, top),
            size: IntVector2D::new(columns, rows),
        }
    }

    /// Moves by a quarter of what is in `view`.
    pub(super) fn scroll(&mut self, view: &Viewport, direction: Direction) {
        let (step, size) = (direction.offset(), view.size);
        let shift = IntVector2D::new(step.x * parts(size.x, 4), step.y * parts(size.y, 4));
        self.centre = view.tile_of(IntVector2D::new(size.x / 2, size.y / 2) + shift);
    }
}

/// The spots on the screen, counted from the top left one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    pub(super) zoom: Zoom,
    /// Whether the whole board is in view.
    pub(super) is_whole: bool,
    pub(super) area: Rect,
    /// How many spots are scrolled off to the left and above.
    first: IntVector2D,
    /// Columns and rows.
    pub(super) size: IntVector2D,
}

impl Viewport {
    /// The spot that holds `tile`, which may be out of view.
    pub(super) fn spot_of(&self, tile: IntVector2D) -> IntVector2D {
        let tiles = self.zoom.tiles();
        IntVector2D::new(tile.x.div_euclid(tiles.x), tile.y.div_euclid(tiles.y)) - self.first
    }

    /// The top left tile of `spot`.
    pub(super) fn tile_of(&self, spot: IntVector2D) -> IntVector2D {
        let (spot, tiles) = (spot + self.first, self.zoom.tiles());
        IntVector2D::new(spot.x * tiles.x, spot.y * tiles.y)
    }

    pub(super) fn contains(&self, spot: IntVector2D) -> bool {
        (0..self.size.x).contains(&spot.x) && (0..self.size.y).contains(&spot.y)
    }

    pub(super) fn shows(&self, tile: IntVector2D) -> bool {
        self.contains(self.spot_of(tile))
    }

    /// Where a spot that is in view is drawn.
    pub(super) const fn cells_of(&self, spot: IntVector2D) -> Rect {
        let Size { width, height } = self.zoom.cells();
        let (x, y) = (self.area.x + spot.x as u16 * width, self.area.y + spot.y as u16 * height);
        Rect { x, y, width, height }
    }

    /// The spot under the mouse.
    pub(super) fn spot_at(&self, cell: Position) -> Option<IntVector2D> {
        let Size { width, height } = self.zoom.cells();
        self.area.contains(cell).then(|| {
            let (x, y) = ((cell.x - self.area.x) / width, (cell.y - self.area.y) / height);
            IntVector2D::new(x.into(), y.into())
        })
    }
}
