//! The rectangle a battle is fought on.

use derive_more::{Display, Error};

use crate::IntVector2D;

/// The size of a battlefield. (0,0) is its top left tile.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[display("{width} x {height}")]
pub struct Board {
    width: i32,
    height: i32,
}

/// A board's side was 0, negative, or more than [`Board::MAX_SIDE`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
#[display("a board's sides must be from 1 to the limit of {}", Board::MAX_SIDE)]
pub struct BoardSizeError;

impl Board {
    /// The 16 x 8 board of the classic battle.
    pub const CLASSIC: Self = Self { width: 16, height: 8 };

    /// The longest side a board may have.
    pub const MAX_SIDE: i32 = 8192;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: i32, height: i32) -> Result<Self, BoardSizeError> {
        let allowed = 1..=Self::MAX_SIDE;
        if allowed.contains(&width) && allowed.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(BoardSizeError)
        }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// Whether `tile` is on the board.
    pub fn contains(self, tile: IntVector2D) -> bool {
        (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y)
    }
}
