//! Tiles, offsets and the four directions.

use std::cmp::Ordering;

use derive_more::{Add, AddAssign, Display, Mul, Neg, Sub, SubAssign};

/// A tile, or the offset from one tile to another.
///
/// ```text
/// (0,0) --> +x east
///   |
///   v  +y south
/// ```
///
/// Tiles sort in reading order: the top row first, and each row from the left.
/// Keep coordinates within ±500,000,000, so that offsets and distances fit an `i32`.
///
/// ```
/// use sim_core::IntVector2D;
///
/// let from = IntVector2D::new(1, 1);
/// let to = from + IntVector2D::from([3, -1]) * 2;
/// assert_eq!(<[i32; 2]>::from(to), [7, -1]);
/// assert_eq!(from.manhattan_distance(to), 8);
/// assert_eq!(from.chebyshev_distance(to), 6);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)] // from the standard library
#[derive(Add, AddAssign, Sub, SubAssign, Mul, Neg, Display)] // from derive_more
#[display("({x}, {y})")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct IntVector2D {
    /// The column. It grows to the east.
    pub x: i32,
    /// The row. It grows to the south.
    pub y: i32,
}

impl IntVector2D {
    /// The top left tile, or no offset at all.
    pub const ZERO: Self = Self::new(0, 0);

    /// The tile in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The number of steps to `other` without diagonals.
    ///
    /// ```text
    /// 2 1 2
    /// 1 0 1
    /// 2 1 2
    /// ```
    pub const fn manhattan_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The number of steps to `other` when a diagonal is one step.
    ///
    /// ```text
    /// 1 1 1
    /// 1 0 1
    /// 1 1 1
    /// ```
    pub fn chebyshev_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the straight-line distance to `other`. It is exact, so it is the one to
    /// compare distances by.
    pub const fn squared_distance(self, other: Self) -> u64 {
        let (across, down) = (self.x.abs_diff(other.x) as u64, self.y.abs_diff(other.y) as u64);
        (across * across).saturating_add(down * down)
    }

    /// The straight-line distance to `other`, rounded to the nearest whole.
    ///
    /// ```text
    /// 3 2 2 2 3
    /// 2 1 1 1 2
    /// 2 1 0 1 2
    /// ```
    ///
    /// ```
    /// use sim_core::IntVector2D;
    ///
    /// for (x, y) in (0..300).flat_map(|x| (0..300).map(move |y| (x, y))) {
    ///     let exact = f64::from(x).hypot(f64::from(y));
    ///     assert_eq!(IntVector2D::ZERO.rounded_distance((x, y).into()), exact.round() as u32);
    /// }
    /// ```
    pub const fn rounded_distance(self, other: Self) -> u32 {
        let square = self.squared_distance(other);
        let root = square.isqrt();
        // Halfway to the next whole, the square is root² + root + ¼.
        (root as u32).saturating_add((square > root * root + root) as u32)
    }
}

impl Ord for IntVector2D {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for IntVector2D {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[i32; 2]> for IntVector2D {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<IntVector2D> for [i32; 2] {
    fn from(tile: IntVector2D) -> Self {
        [tile.x, tile.y]
    }
}

impl From<(i32, i32)> for IntVector2D {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<IntVector2D> for (i32, i32) {
    fn from(tile: IntVector2D) -> Self {
        (tile.x, tile.y)
    }
}

#[cfg(feature = "glam")]
impl From<glam::IVec2> for IntVector2D {
    fn from(tile: glam::IVec2) -> Self {
        Self::new(tile.x, tile.y)
    }
}

#[cfg(feature = "glam")]
impl From<IntVector2D> for glam::IVec2 {
    fn from(tile: IntVector2D) -> Self {
        Self::new(tile.x, tile.y)
    }
}

/// One of the four ways a unit can step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Towards -y.
    North,
    /// Towards +x.
    East,
    /// Towards +y.
    South,
    /// Towards -x.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The offset of one step this way.
    pub const fn offset(self) -> IntVector2D {
        match self {
            Self::North => IntVector2D::new(0, -1),
            Self::East => IntVector2D::new(1, 0),
            Self::South => IntVector2D::new(0, 1),
            Self::West => IntVector2D::new(-1, 0),
        }
    }

    /// The step that closes the longer axis of `gap`. If the two are equal it takes y for a goal to
    /// the south and otherwise x, so two walkers who make for each other never just swap rows.
    pub const fn along_longer_axis(gap: IntVector2D) -> Self {
        if gap.y.abs() > gap.x.abs() || gap.y == gap.x.abs() {
            if gap.y < 0 { Self::North } else { Self::South }
        } else if gap.x < 0 {
            Self::West
        } else {
            Self::East
        }
    }

    /// The way after a quarter turn clockwise.
    pub const fn to_the_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }
}
