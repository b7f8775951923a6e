//! The turns that a jump point search needs to try.
//!
//! On uniform ground most cheapest paths have many twins, with the same steps in another order.
//! It is enough to search one of them: the one that takes its diagonals first, or with four
//! neighbours its steps north and south. Such a path turns back from a straight run only where a
//! wall has kept it from turning sooner. That turn is *forced*.
//!
//! ```text
//! . # ^ /        heading east, the way north opens only after the wall
//! > > * >
//! ```
//!
//! The method is Harabor and Grastien's.

use crate::IntVector2D;
use crate::geometry::{BESIDE, Neighbourhood};

/// For each heading, the directions to go on in, a bit for each.
#[derive(Clone, Debug)]
pub(super) struct Turns {
    /// Those that branch off at every tile.
    pub(super) sideways: [u8; 8],
    /// Those that are forced, for each set of open neighbours.
    pub(super) forced: Box<[[u8; 8]; 256]>,
}

impl Turns {
    /// `None` for the neighbourhoods that have no such rule.
    pub(super) fn of(moves: Neighbourhood) -> Option<Self> {
        const EAST_AND_WEST: u8 = 0b1010;
        let sideways = match moves {
            Neighbourhood::Four => [EAST_AND_WEST, 0, EAST_AND_WEST, 0, 0, 0, 0, 0],
            Neighbourhood::Octile | Neighbourhood::OctileCuttingCorners => BESIDE,
            _ => return None,
        };
        let forced = Box::new(std::array::from_fn(|around| {
            std::array::from_fn(|heading| {
                forced(moves, around as u8, heading, sideways[heading] != 0)
            })
        }));
        Some(Self { sideways, forced })
    }
}

fn forced(moves: Neighbourhood, around: u8, heading: usize, branches: bool) -> u8 {
    let ahead = IntVector2D::from(moves.ring()[heading]);
    let open = |offset| around & moves.bit_of(offset);
    let past = |wall, turns| if open(wall) == 0 { turns } else { 0 };
    let right = IntVector2D::new(-ahead.y, ahead.x);
    let on_one_side = |side: IntVector2D| match (moves, branches) {
        (Neighbourhood::OctileCuttingCorners, false) => past(side, open(side + ahead)),
        (Neighbourhood::OctileCuttingCorners, true) => {
            let behind = side - ahead;
            past(IntVector2D::new(behind.x / 2, behind.y / 2), open(side))
        }
        (_, false) if open(side) != 0 => past(side - ahead, open(side) | open(side + ahead)),
        _ => 0,
    };
    on_one_side(right) | on_one_side(-right)
}
