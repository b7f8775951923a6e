//! A rectangle of tiles.

use sim_core::{Board, IntVector2D};

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Area {
    pub(crate) first: IntVector2D,
    pub(crate) last: IntVector2D,
}

impl Area {
    pub(crate) const fn tile(tile: IntVector2D) -> Self {
        Self { first: tile, last: tile }
    }

    pub(crate) const fn whole(board: Board) -> Self {
        Self {
            first: IntVector2D::ZERO,
            last: IntVector2D::new(board.width() - 1, board.height() - 1),
        }
    }

    /// The smallest area that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        Self {
            first: IntVector2D::new(
                self.first.x.min(other.first.x),
                self.first.y.min(other.first.y),
            ),
            last: IntVector2D::new(self.last.x.max(other.last.x), self.last.y.max(other.last.y)),
        }
    }

    /// The tiles that are in both, if any are.
    pub(super) fn shared_with(self, other: Self) -> Option<Self> {
        let first =
            IntVector2D::new(self.first.x.max(other.first.x), self.first.y.max(other.first.y));
        let last = IntVector2D::new(self.last.x.min(other.last.x), self.last.y.min(other.last.y));
        (first.x <= last.x && first.y <= last.y).then_some(Self { first, last })
    }

    /// Row by row from the top left.
    pub(super) fn tiles(self) -> impl Iterator<Item = IntVector2D> {
        let row = move |y| (self.first.x..=self.last.x).map(move |x| IntVector2D::new(x, y));
        (self.first.y..=self.last.y).flat_map(row)
    }

    pub(crate) fn tile_count(self) -> usize {
        (self.size().x * self.size().y) as usize
    }

    /// Its width and height.
    pub(crate) fn size(self) -> IntVector2D {
        self.last - self.first + IntVector2D::new(1, 1)
    }

    /// Its middle tile, or the one to the south-east of its middle.
    pub(crate) fn centre(self) -> IntVector2D {
        self.first + IntVector2D::new(self.size().x / 2, self.size().y / 2)
    }
}
