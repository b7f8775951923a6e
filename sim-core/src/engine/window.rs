//! The bit masks that pick a square of tiles out of 8 x 8 blocks.
//!
//! ```text
//!  0  1 ..  7
//!  8  9 .. 15      the bit of each tile of a block
//!     ..
//! 56 57 .. 63
//! ```

use crate::{Board, IntVector2D};

/// The side of the largest square that always fits in two blocks by two.
const SIDE: usize = 9;

pub(super) const fn bit_of(tile: IntVector2D) -> u8 {
    ((tile.y & 7) * 8 + (tile.x & 7)) as u8
}

/// A rectangle of tiles in two blocks by two. Looking at all four, needed or not, is quicker than
/// a loop whose length the processor cannot guess.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Its top left tile, which may be up to one block off the board.
    pub(super) corner: IntVector2D,
    /// The tiles covered in each block, in reading order.
    pub(super) masks: [u64; 4],
}

impl Window {
    #[inline(always)]
    fn new(corner: IntVector2D, width: usize, height: usize) -> Self {
        let [west, east] = COLUMNS[width][(corner.x & 7) as usize];
        let [upper, lower] = ROWS[height][(corner.y & 7) as usize];
        Self { corner, masks: [upper & west, upper & east, lower & west, lower & east] }
    }

    /// The tiles within `radius` of a tile on the board, if one window can hold them.
    #[inline(always)]
    pub(super) fn around(centre: IntVector2D, radius: u8) -> Option<Self> {
        let side = 2 * usize::from(radius) + 1;
        (side <= SIDE)
            .then(|| Self::new(centre - IntVector2D::new(1, 1) * i32::from(radius), side, side))
    }

    /// Windows that cover, once each, the tiles of `board` within `radius` of any `centre`.
    pub(super) fn covering(
        board: Board,
        centre: IntVector2D,
        radius: u8,
    ) -> impl Iterator<Item = Self> {
        let pieces = move |middle: i32, size: i32| {
            let end = middle.saturating_add(i32::from(radius) + 1).min(size);
            let starts = (middle.saturating_sub(radius.into()).max(0)..end).step_by(SIDE);
            starts.map(move |start| (start, SIDE.min((end - start) as usize)))
        };
        pieces(centre.y, board.height()).flat_map(move |(y, height)| {
            pieces(centre.x, board.width())
                .map(move |(x, width)| Self::new(IntVector2D::new(x, y), width, height))
        })
    }
}

/// By length and by first line: the tiles of those lines in one block, and in the next.
type Stripes = [[[u64; 2]; 8]; SIDE + 1];

static COLUMNS: Stripes = stripes(0x0101_0101_0101_0101, 1);
static ROWS: Stripes = stripes(0xFF, 8);

const fn stripes(first_line: u64, bits_to_next_line: usize) -> Stripes {
    let (mut table, mut length) = ([[[0; 2]; 8]; SIDE + 1], 1);
    while length <= SIDE {
        table[length] = table[length - 1];
        let mut first = 0;
        while first < 8 {
            let last = first + length - 1;
            table[length][first][last / 8] |= first_line << (last % 8 * bits_to_next_line);
            first += 1;
        }
        length += 1;
    }
    table
}
