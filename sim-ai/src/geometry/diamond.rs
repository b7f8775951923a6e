//! Clockwise order without trigonometry.

use std::cmp::Ordering;

use crate::IntVector2D;

/// How many steps `offset` lies from the north corner of its diamond, going clockwise.
///
/// A diamond is the set of tiles at one Manhattan distance. North is -y. At distance 2:
///
/// ```text
///     0
///   7 . 1
/// 6 . * . 2
///   5 . 3
///     4
/// ```
///
/// The centre has index 0.
///
/// ```
/// use sim_ai::{IntVector2D, geometry::diamond_index};
///
/// assert_eq!(diamond_index(IntVector2D::new(-1, 1)), 5);
/// ```
pub fn diamond_index(offset: IntVector2D) -> u64 {
    let (dx, dy) = (i64::from(offset.x), i64::from(offset.y));
    let distance = dx.abs() + dy.abs();
    // The east half is walked downwards from the north corner, the west half upwards again.
    let index = if dx >= 0 { distance + dy } else { 3 * distance - dy };
    index.unsigned_abs()
}

/// The offsets at Manhattan distance `distance`, clockwise from due north.
///
/// ```
/// use sim_ai::geometry::diamond_ring;
///
/// let ring: Vec<[i32; 2]> = diamond_ring(1).map(Into::into).collect();
/// assert_eq!(ring, [[0, -1], [1, 0], [0, 1], [-1, 0]]);
/// ```
pub fn diamond_ring(distance: u16) -> impl Iterator<Item = IntVector2D> {
    let d = i32::from(distance);
    let east_half = (-d..=d).map(move |dy| IntVector2D::new(d - dy.abs(), dy));
    let west_half = (1 - d..d).rev().map(move |dy| IntVector2D::new(dy.abs() - d, dy));
    east_half.chain(west_half)
}

/// Orders two offsets: the centre first, then by angle clockwise from due north (-y),
/// and the nearer first on the same ray. Only equal offsets tie.
///
/// ```
/// use sim_ai::{IntVector2D, geometry::clockwise_order};
///
/// let mut offsets = [[-1, 0], [0, -2], [0, 0], [2, -1], [0, -1]].map(IntVector2D::from);
/// offsets.sort_by(|a, b| clockwise_order(*a, *b));
/// assert_eq!(offsets, [[0, 0], [0, -1], [0, -2], [2, -1], [-1, 0]].map(IntVector2D::from));
/// ```
pub fn clockwise_order(a: IntVector2D, b: IntVector2D) -> Ordering {
    let length = |offset: IntVector2D| u64::from(offset.manhattan_distance(IntVector2D::ZERO));
    // The angle grows with index / length. Cross-multiplying compares the two fractions exactly.
    // The centre ties with everything on angle, and then wins as the nearest.
    let by_angle = (diamond_index(a) * length(b)).cmp(&(diamond_index(b) * length(a)));
    by_angle.then(length(a).cmp(&length(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_visits_every_index_in_order() {
        for distance in 0..20 {
            let indices: Vec<u64> = diamond_ring(distance).map(diamond_index).collect();
            let tiles = (4 * u64::from(distance)).max(1);
            assert_eq!(indices, (0..tiles).collect::<Vec<_>>());
        }
    }

    #[test]
    fn clockwise_agrees_with_the_real_angle() {
        let angle = |v: IntVector2D| {
            f64::from(v.x).atan2(f64::from(-v.y)).rem_euclid(std::f64::consts::TAU)
        };
        let mut offsets: Vec<_> = (1..12).flat_map(diamond_ring).collect();
        offsets.sort_by(|a, b| clockwise_order(*a, *b));
        assert!(offsets.windows(2).all(|pair| angle(pair[0]) <= angle(pair[1]) + 1e-12));
    }
}
