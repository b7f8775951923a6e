//! A rectangle of tiles.

use crate::IntVector2D;

/// A rectangle of tiles: a whole map, or a window on one. It may be empty.
///
/// ```
/// use sim_ai::geometry::Bounds;
///
/// let in_view = Bounds::around([1, 1], 3).intersection(Bounds::new(80, 50));
/// assert_eq!(in_view, Bounds::new(5, 5));
/// assert!(in_view.contains([4, 4]) && !in_view.contains([-1, 0]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The tile with the lowest x and y.
    pub corner: IntVector2D,
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Bounds {
    /// A map whose first tile is (0, 0).
    pub const fn new(width: u16, height: u16) -> Self {
        Self { corner: IntVector2D::ZERO, width, height }
    }

    /// The square of tiles within Chebyshev distance `radius` of `centre`.
    pub fn around(centre: impl Into<IntVector2D>, radius: u8) -> Self {
        let IntVector2D { x, y } = centre.into();
        let corner = [x, y].map(|middle| middle.saturating_sub(radius.into())).into();
        let side = 2 * u16::from(radius) + 1;
        Self { corner, width: side, height: side }
    }

    /// The tiles that are in both.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        self.clipped(other.columns(), other.rows())
    }

    /// The smallest part that holds all of its tiles within Chebyshev distance `radius` of `tiles`.
    pub fn near(self, tiles: &[IntVector2D], radius: u32) -> Self {
        let span = |axis: fn(&IntVector2D) -> i32| {
            let (first, last) = (tiles.iter().map(axis).min(), tiles.iter().map(axis).max());
            let [first, last] = [first, last].map(|end| i64::from(end.unwrap_or(0)));
            [first - i64::from(radius), last + i64::from(radius) + 1]
        };
        self.clipped(span(|tile| tile.x), span(|tile| tile.y))
    }

    fn clipped(self, columns: [i64; 2], rows: [i64; 2]) -> Self {
        let overlap = |[start, end]: [i64; 2], [other_start, other_end]: [i64; 2]| {
            let start = start.max(other_start);
            (start as i32, (end.min(other_end) - start).max(0) as u16)
        };
        let ((x, width), (y, height)) =
            (overlap(self.columns(), columns), overlap(self.rows(), rows));
        Self { corner: IntVector2D::new(x, y), width, height }
    }

    fn columns(self) -> [i64; 2] {
        [0, self.width].map(|across| i64::from(self.corner.x) + i64::from(across))
    }

    fn rows(self) -> [i64; 2] {
        [0, self.height].map(|down| i64::from(self.corner.y) + i64::from(down))
    }

    /// The number of tiles.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `tile` is inside.
    #[inline]
    pub fn contains(self, tile: impl Into<IntVector2D>) -> bool {
        self.index_of(tile).is_some()
    }

    /// The place of `tile` in reading order, or `None` if it is outside.
    #[inline]
    pub fn index_of(self, tile: impl Into<IntVector2D>) -> Option<usize> {
        let tile = tile.into();
        // A tile before the corner wraps round to a huge number, and so fails the same test.
        let column = tile.x.wrapping_sub(self.corner.x).cast_unsigned() as usize;
        let row = tile.y.wrapping_sub(self.corner.y).cast_unsigned() as usize;
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        (column < width && row < height).then(|| row * width + column)
    }

    /// The same for a tile that is known to be inside.
    #[inline(always)]
    pub(crate) fn index_inside(self, tile: IntVector2D) -> usize {
        let [column, row] = <[i32; 2]>::from(tile - self.corner).map(|axis| axis.cast_unsigned());
        (row * u32::from(self.width) + column) as usize
    }

    /// The place of the tile at `offset` from the one at `index`. Both must be inside.
    #[inline(always)]
    pub(crate) const fn index_beside(self, index: usize, offset: IntVector2D) -> usize {
        index.wrapping_add_signed(offset.y as isize * self.width as isize + offset.x as isize)
    }

    /// The tiles, in reading order.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = IntVector2D> {
        let tile = move |across: u16, down: u16| {
            let IntVector2D { x, y } = self.corner;
            IntVector2D::new(x.wrapping_add(across.into()), y.wrapping_add(down.into()))
        };
        (0..self.height).flat_map(move |down| (0..self.width).map(move |across| tile(across, down)))
    }
}
