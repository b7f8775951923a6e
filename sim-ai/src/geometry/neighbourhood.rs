//! Which tiles are one step apart.

use crate::{Direction, IntVector2D};

/// The steps a walker can take. They are always tried in this order: the straight ones clockwise
/// from north (-y), then the diagonals clockwise from north-east.
///
/// ```text
/// 7 0 4
/// 3 * 1
/// 6 2 5
/// ```
///
/// ```
/// use sim_ai::{IntVector2D, geometry::Neighbourhood};
///
/// let is_open = |tile| tile != IntVector2D::new(0, -1);
/// assert_eq!(Neighbourhood::Four.steps([0, 0], is_open).count(), 3);
/// assert_eq!(Neighbourhood::Eight.steps([0, 0], is_open).count(), 5);
/// assert_eq!(Neighbourhood::EightCuttingCorners.steps([0, 0], is_open).count(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    /// North, east, south and west.
    Four,
    /// The diagonals too, but only where both tiles beside the diagonal are open.
    Eight,
    /// The diagonals too, even between two walls.
    EightCuttingCorners,
}

const DIAGONALS: [[i32; 2]; 4] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];

impl Neighbourhood {
    /// The open tiles one step from `from`. The grid ends where an `i32` does.
    pub fn steps(
        self,
        from: impl Into<IntVector2D>,
        is_open: impl Fn(IntVector2D) -> bool,
    ) -> impl Iterator<Item = IntVector2D> {
        let from = from.into();
        let straight = Direction::ALL.map(Direction::offset);
        let diagonals = if self == Self::Four { &[] } else { DIAGONALS.as_slice() };
        let offsets = straight.into_iter().chain(diagonals.iter().copied().map(IntVector2D::from));
        offsets.filter_map(move |offset| {
            let to = IntVector2D::new(from.x.checked_add(offset.x)?, from.y.checked_add(offset.y)?);
            let needs_room = self == Self::Eight && offset.x != 0 && offset.y != 0;
            let beside = [IntVector2D::new(to.x, from.y), IntVector2D::new(from.x, to.y)];
            (is_open(to) && (!needs_room || beside.into_iter().all(&is_open))).then_some(to)
        })
    }

    /// The fewest steps between two tiles when nothing is in the way.
    pub fn distance(self, from: impl Into<IntVector2D>, to: impl Into<IntVector2D>) -> u64 {
        let (from, to) = (from.into(), to.into());
        match self {
            // Unlike `manhattan_distance`, this holds the distance between any two tiles.
            Self::Four => u64::from(from.x.abs_diff(to.x)) + u64::from(from.y.abs_diff(to.y)),
            Self::Eight | Self::EightCuttingCorners => from.chebyshev_distance(to).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_steps(from: [i32; 2]) -> Vec<[i32; 2]> {
        Neighbourhood::Eight.steps(from, |_| true).map(Into::into).collect()
    }

    #[test]
    fn straight_steps_come_first_and_each_set_goes_clockwise() {
        let expected = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
        assert_eq!(open_steps([0, 0]), expected);
    }

    #[test]
    fn the_far_corners_of_the_grid_do_not_overflow() {
        assert_eq!(open_steps([i32::MAX, i32::MIN]).len(), 3);
        let across = Neighbourhood::Four.distance([i32::MIN; 2], [i32::MAX; 2]);
        assert_eq!(across, 2 * u64::from(u32::MAX));
    }
}
