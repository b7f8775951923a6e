//! The map.

use glam::IVec2;
use sim_ai::geometry::Bounds;

/// `#` is rock, `~` slow water and `>` the stairs. The guard walks between `1` and `2`.
const ROWS: [&str; 13] = [
    "##############################################",
    "#@.....#########..........########...........#",
    "#......#########..#....#..########..#.....#..#",
    "#...................o...............#..a..#..#",
    "#......#########..#....#..########...........#",
    "####.###########..........########.....~~....#",
    "####.###############.#############....~~~~...#",
    "####.###############.##################.######",
    "#.......######.....~~~.....############.######",
    "#..~~..o......................1......G......2#",
    "#..~~...######.......a.....###########...#####",
    "#.......######.............###########..>#####",
    "##############################################",
];

pub(crate) const BOUNDS: Bounds = Bounds::new(ROWS[0].len() as u16, ROWS.len() as u16);

/// What is drawn on `tile`. All round the map is rock.
pub(crate) fn symbol_at(tile: impl Into<IVec2>) -> char {
    let tile = tile.into();
    if BOUNDS.contains(tile) {
        ROWS[tile.y as usize].as_bytes()[tile.x as usize].into()
    } else {
        '#'
    }
}

/// The tiles on which `symbol` is drawn, in reading order.
pub(crate) fn tiles_of(symbol: char) -> impl Iterator<Item = IVec2> {
    BOUNDS.tiles().map(IVec2::from).filter(move |&tile| symbol_at(tile) == symbol)
}

pub(crate) fn is_rock(tile: impl Into<IVec2>) -> bool {
    symbol_at(tile) == '#'
}

/// No one likes to wade, so a way through water must be much shorter to be taken.
pub(crate) fn cost_of(tile: impl Into<IVec2>) -> Option<u32> {
    match symbol_at(tile) {
        '#' => None,
        '~' => Some(4),
        _ => Some(1),
    }
}
