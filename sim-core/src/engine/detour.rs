//! A chaser's long way round the allies who already have its prey in reach.

use std::array;

use super::crowd::Floor;
use super::window::Window;
use crate::{Direction, IntVector2D};

/// How many steps a chaser will take to get its prey in reach.
pub(super) const LONGEST_DETOUR: i32 = 15;
const SIDE: usize = 2 * LONGEST_DETOUR as usize + 1;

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
        let free = Tiles::square(self.offset, self.vision).map(|row, bits| {
            if bits == 0 {
                0
            } else {
                bits & floor.row_from(corner + IntVector2D::new(0, row as i32))
            }
        });
        let near_prey = Tiles::square(self.offset, self.reach);
        let (mut ring, mut unseen) = (Tiles::square(IntVector2D::ZERO, 0), free);
        for steps in 1..=LONGEST_DETOUR {
            ring = ring.neighbours(&unseen);
            if ring.is_empty() {
                break;
            }
            unseen = unseen.map(|row, bits| bits & !ring.0[row]);
            let good = ring.map(|row, bits| bits & near_prey.0[row]).those_that(corner, &will_do);
            if !good.is_empty() {
                return (1..steps).fold(good, |tiles, _| tiles.neighbours(&free)).beside_centre();
            }
        }
        Window::EMPTY
    }
}

/// Some of the 31 x 31 tiles around a chaser, a row to a word.
#[derive(Clone, Copy)]
struct Tiles([u32; SIDE]);

impl Tiles {
    /// Those within `radius` of an offset from the chaser.
    fn square(centre: IntVector2D, radius: u8) -> Self {
        let span = |middle: i32| {
            [middle - i32::from(radius), middle + i32::from(radius) + 1]
                .map(|end| (end + LONGEST_DETOUR).clamp(0, SIDE as i32) as usize)
        };
        let ([left, right], [top, bottom], mut rows) = (span(centre.x), span(centre.y), [0; SIDE]);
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

    /// The tiles one step from any of these, among those that are `free`.
    fn neighbours(&self, free: &Self) -> Self {
        let mut padded = [0; SIDE + 2];
        padded[1..=SIDE].copy_from_slice(&self.0);
        self.map(|row, bits| (bits << 1 | bits >> 1 | padded[row] | padded[row + 2]) & free.0[row])
    }

    /// Those that pass `test`, given the tile of the board in the top left `corner`.
    fn those_that(self, corner: IntVector2D, test: impl Fn(IntVector2D) -> bool) -> Self {
        if self.is_empty() {
            return self;
        }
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

    /// Those that are one step from the chaser.
    fn beside_centre(&self) -> Window {
        let has = |&IntVector2D { x, y }: &_| {
            self.0[(y + LONGEST_DETOUR) as usize] >> (x + LONGEST_DETOUR) & 1 == 1
        };
        let offsets = Direction::ALL.map(Direction::offset).into_iter().filter(has);
        offsets.fold(Window::EMPTY, |window, offset| window | Window::only(offset))
    }
}
