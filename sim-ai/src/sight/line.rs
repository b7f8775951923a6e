//! Sight between two tiles.

use crate::{IntVector2D, geometry::offset};

/// Whether no tile between `from` and `to` blocks the view. The two ends never do.
///
/// The line steps along the longer axis, and rounds the other coordinate. Where that falls exactly
/// between two tiles there are two lines, one that always rounds up and one that always rounds
/// down, and it is enough that either is clear. So if A sees B, then B sees A.
///
/// ```text
/// A a .     A # .     A # .
/// . b B     . . B     . # B
///           clear     blocked
/// ```
#[inline]
pub fn line_of_sight(
    from: impl Into<IntVector2D>,
    to: impl Into<IntVector2D>,
    blocks: impl Fn(IntVector2D) -> bool,
) -> bool {
    obstacle(from, to, blocks).is_none()
}

/// Why there is no [`line_of_sight`]: the tile at which the view from `from` ends. Of two lines it
/// takes the one that gets farther, and of two tiles as far, the first in reading order.
#[inline]
pub fn obstacle(
    from: impl Into<IntVector2D>,
    to: impl Into<IntVector2D>,
    blocks: impl Fn(IntVector2D) -> bool,
) -> Option<IntVector2D> {
    let from = from.into();
    let [dx, dy] = offset(from, to.into());
    let east = IntVector2D::new(dx.signum() as i32, 0);
    let south = IntVector2D::new(0, dy.signum() as i32);
    let (long, short) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
    let (ahead, aside) = if dx.abs() >= dy.abs() { (east, south) } else { (south, east) };

    // The true line lies `drift / (2 * long)` of a tile to the side of `tile`.
    let (mut tile, mut drift) = (from, 0);
    let (mut inner_is_clear, mut outer_is_clear) = (true, true);
    for _ in 1..long {
        (tile, drift) = (tile + ahead, drift + 2 * short);
        if drift > long {
            (tile, drift) = (tile + aside, drift - 2 * long);
        }
        if drift < long {
            if blocks(tile) {
                return Some(tile);
            }
            continue;
        }
        let inner = inner_is_clear.then_some(tile);
        let outer = outer_is_clear.then_some(tile + aside);
        inner_is_clear = inner.is_some_and(|tile| !blocks(tile));
        outer_is_clear = outer.is_some_and(|tile| !blocks(tile));
        if !inner_is_clear && !outer_is_clear {
            return inner.into_iter().chain(outer).min();
        }
    }
    None
}
