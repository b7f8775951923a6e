//! Symmetric shadowcasting, after Albert Ford.
//!
//! A quarter of the view is scanned row by row, away from the eye. A wall cuts the beam of light
//! that falls on it, and what is left on either side goes on to the next row.
//!
//! ```text
//! . . .       . . .    depth 4
//!   . . .   . . .
//!     . . # . .
//!       . . .          depth 1: columns -1, 0 and 1
//!         @
//! ```

use crate::{Direction, IntVector2D};

/// The light between two rays, about to fall on the row at `depth`.
#[derive(Clone, Copy)]
pub(super) struct Beam {
    depth: i32,
    left: Ray,
    right: Ray,
}

/// The ray from the eye that has moved `across` columns after `ahead` rows.
#[derive(Clone, Copy)]
struct Ray {
    across: i64,
    ahead: i64,
}

impl Ray {
    /// The ray through the middle of a tile's left side.
    fn left_of(column: i32, depth: i32) -> Self {
        Self { across: 2 * i64::from(column) - 1, ahead: 2 * i64::from(depth) }
    }

    /// For light on its right, at `depth`: the first column that it touches, and the first whose
    /// centre it lights.
    fn first_columns(self, depth: i32) -> (i32, i32) {
        let across = self.across * i64::from(depth);
        let (whole, part) = (across.div_euclid(self.ahead) as i32, across.rem_euclid(self.ahead));
        (whole + i32::from(2 * part >= self.ahead), whole + i32::from(part > 0))
    }

    /// The same for light on its left, which is the mirror image.
    fn last_columns(self, depth: i32) -> (i32, i32) {
        let (touched, lit) = Self { across: -self.across, ..self }.first_columns(depth);
        (-touched, -lit)
    }
}

/// Calls `visit(tile, centre_is_lit, is_wall)` with each tile that light touches, out to
/// `last_depth`. The diagonal on the left belongs to the quarter before. `beams` is for rough work.
#[inline]
pub(super) fn scan_quarter(
    eye: IntVector2D,
    facing: Direction,
    last_depth: i32,
    beams: &mut Vec<Beam>,
    blocks: impl Fn(IntVector2D) -> bool,
    mut visit: impl FnMut(IntVector2D, bool, bool),
) {
    let ahead = facing.offset();
    let rightwards = IntVector2D::new(-ahead.y, ahead.x);
    let [left, right] = [-1, 1].map(|across| Ray { across, ahead: 1 });
    beams.extend((last_depth > 0).then_some(Beam { depth: 1, left, right }));

    while let Some(Beam { depth, left, right }) = beams.pop() {
        let (first, first_lit) = left.first_columns(depth);
        let (last, last_lit) = right.last_columns(depth);
        let mut go_on = |left: Option<Ray>, right| {
            if let Some(left) = left.filter(|_| depth < last_depth) {
                beams.push(Beam { depth: depth + 1, left, right });
            }
        };

        // The left side of the run of open tiles that the scan is in, if it is in one.
        let mut run = None;
        for column in first..=last {
            let tile = eye + ahead * depth + rightwards * column;
            let is_wall = blocks(tile);
            if column != -depth {
                visit(tile, (first_lit..=last_lit).contains(&column), is_wall);
            }
            if is_wall {
                go_on(run.take(), Ray::left_of(column, depth));
            } else if run.is_none() {
                run = Some(if column == first { left } else { Ray::left_of(column, depth) });
            }
        }
        go_on(run, right);
    }
}
