//! A chaser's long way round the allies who already have its prey in reach.

use std::array;

use super::crowd::Floor;
use super::window::Window;
use crate::{Direction, IntVector2D};

/// How many steps a chaser will take to get its prey in reach.
pub(super) const LONGEST_DETOUR: i32 = 15;
const SIDE: usize = 2 * LONGEST_DETOUR as usize + 1;
/// One more, which is empty, so that the processor can take four rows at a time.
const ROWS: usize = SIDE + 1;

/// What a chaser that does not yet have its prey in reach knows of it.
#[derive(Clone, Copy)]
pub(super) struct Pursuit {
    /// Where the prey is, from the chaser.
    pub(super) offset: IntVector2D,
    /// From farther than this it is out of reach.
    pub(super) reach: u8,
    /// From farther than this it is lost from sight, and the chase would end.
    pub(super) vision: u8,
}

impl Pursuit {
    /// The first steps of the shortest ways from `from` to a tile that `will_do`, if there are any.
    pub(super) fn detours(
        self,
        from: IntVector2D,
        floor: &Floor,
        will_do: impl Fn(IntVector2D) -> bool,
    ) -> Window {
        let corner = from - IntVector2D::new(LONGEST_DETOUR, LONGEST_DETOUR);
        let mut free = Tiles::square(self.offset, self.vision);
        for (y, bits) in (corner.y..).zip(&mut free.0).filter(|(_, bits)| **bits != 0) {
            *bits &= floor.row_from(IntVector2D::new(corner.x, y));
        }
        let near_prey = Tiles::square(self.offset, self.reach);
        let mut flood = Flood::from(Tiles::square(IntVector2D::ZERO, 0), free);
        for steps in 1..=LONGEST_DETOUR {
            let (has_spread, is_near_prey) = flood.spread(&near_prey);
            if !has_spread {
                break;
            }
            if is_near_prey {
                let good = near_prey
                    .map(|row, bits| bits & flood.ring[row + 1])
                    .those_that(corner, &will_do);
                if !good.is_empty() {
                    let mut back = Flood::from(good, free);
                    (1..steps).for_each(|_| _ = back.spread(&near_prey));
                    return back.beside_centre();
                }
            }
        }
        Window::EMPTY
    }
}

/// Some of the 31 x 31 tiles around a chaser, a row to a word.
#[derive(Clone, Copy)]
struct Tiles([u32; ROWS]);

impl Tiles {
    /// Those within `radius` of an offset from the chaser.
    fn square(centre: IntVector2D, radius: u8) -> Self {
        let span = |middle: i32| {
            [middle - i32::from(radius), middle + i32::from(radius) + 1]
                .map(|end| (end + LONGEST_DETOUR).clamp(0, SIDE as i32) as usize)
        };
        let ([left, right], [top, bottom], mut rows) = (span(centre.x), span(centre.y), [0; ROWS]);
        rows[top..bottom].fill((1 << right) - (1 << left));
        Self(rows)
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(usize, u32) -> u32) -> Self {
        Self(array::from_fn(|row| change(row, self.0[row])))
    }

    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    /// Those that pass `test`, given the tile of the board in the top left `corner`.
    fn those_that(self, corner: IntVector2D, test: impl Fn(IntVector2D) -> bool) -> Self {
        self.map(|row, mut untested| {
            let mut passed = 0;
            while untested != 0 {
                let column = untested.trailing_zeros();
                untested &= untested - 1;
                let tile = corner + IntVector2D::new(column as i32, row as i32);
                passed |= u32::from(test(tile)) << column;
            }
            passed
        })
    }
}

/// Rings that spread over free tiles, a step at a time.
struct Flood {
    /// The latest, with an empty row above and below.
    ring: [u32; ROWS + 2],
    unseen: Tiles,
}

impl Flood {
    fn from(start: Tiles, free: Tiles) -> Self {
        let mut ring = [0; ROWS + 2];
        ring[1..=ROWS].copy_from_slice(&start.0);
        Self { ring, unseen: free.map(|row, bits| bits & !start.0[row]) }
    }

    /// Tells whether the next ring has any tiles, and whether it has any of those `sought`.
    #[inline(always)]
    fn spread(&mut self, sought: &Tiles) -> (bool, bool) {
        let (last, mut any, mut any_sought) = (self.ring, 0, 0);
        for row in 0..ROWS {
            let (above, here, below) = (last[row], last[row + 1], last[row + 2]);
            let new = (here << 1 | here >> 1 | above | below) & self.unseen.0[row];
            self.ring[row + 1] = new;
            self.unseen.0[row] ^= new;
            (any, any_sought) = (any | new, any_sought | new & sought.0[row]);
        }
        (any != 0, any_sought != 0)
    }

    /// The tiles of the latest ring that are one step from the chaser.
    fn beside_centre(&self) -> Window {
        let has = |&IntVector2D { x, y }: &_| {
            self.ring[(y + LONGEST_DETOUR) as usize + 1] >> (x + LONGEST_DETOUR) & 1 == 1
        };
        let offsets = Direction::ALL.map(Direction::offset).into_iter().filter(has);
        offsets.fold(Window::EMPTY, |window, offset| window | Window::only(offset))
    }
}
