//! Tiles, distances and directions.

use std::cmp::Ordering;
use std::fmt;

/// A tile. Tiles sort in reading order: row by row, from the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    /// Its row; north is -y.
    pub y: i32,
    /// Its column; east is +x.
    pub x: i32,
}

impl Tile {
    /// The tile in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(super) fn manhattan(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(super) fn chebyshev(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub(super) fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    pub(super) fn rounded_distance(self, other: Self) -> i32 {
        f64::from(self.squared_distance(other)).sqrt().round() as i32
    }

    /// The tiles to the north, east, south and west.
    pub(super) fn neighbours(self) -> [Self; 4] {
        [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| Self::new(self.x + x, self.y + y))
    }

    /// The other neighbours, as seen by someone here who faces the one `ahead`.
    pub(super) fn right_left_and_behind(self, ahead: Self) -> [Self; 3] {
        let (x, y) = (ahead.x - self.x, ahead.y - self.y);
        [(-y, x), (y, -x), (-x, -y)].map(|(x, y)| Self::new(self.x + x, self.y + y))
    }

    /// The one or two neighbours that are nearer to `goal`.
    pub(super) fn steps_closer_to(self, goal: Self) -> impl Iterator<Item = Self> {
        self.neighbours().into_iter().filter(move |it| it.manhattan(goal) < self.manhattan(goal))
    }

    /// Orders `a` and `b` as seen from here: this tile first, then by angle from due north, then
    /// by distance.
    pub(super) fn clockwise(self, a: Self, b: Self) -> Ordering {
        let (a_x, a_y, b_x, b_y) = (a.x - self.x, a.y - self.y, b.x - self.x, b.y - self.y);
        let half = |x, y| match (x, y) {
            (0, 0) => 0,
            (0, ..0) | (1.., _) => 1,
            _ => 2,
        };
        // Within half a turn, the sign of the cross product says which comes first.
        let by_angle = half(a_x, a_y).cmp(&half(b_x, b_y)).then((a_y * b_x).cmp(&(a_x * b_y)));
        by_angle.then(self.manhattan(a).cmp(&self.manhattan(b)))
    }

    /// The next tile on the way to `goal`, or this one if it is the goal.
    pub(super) fn step_towards(self, goal: Self, longer_axis_first: bool) -> Self {
        let (dx, dy) = (goal.x - self.x, goal.y - self.y);
        let along_y = if longer_axis_first {
            dy.abs() > dx.abs() || (dy.abs() == dx.abs() && dy > 0)
        } else {
            dy != 0
        };
        if along_y {
            Self::new(self.x, self.y + dy.signum())
        } else {
            Self::new(self.x + dx.signum(), self.y)
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
