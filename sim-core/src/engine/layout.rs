//! The order in which units lie in memory.

use super::{Roster, World, read_ahead};
use crate::{Unit, UnitView};

/// Sorted by kind, the same code runs many times in a row. Sorting allocates, so fewer units than
/// this are left as they come.
const WORTH_SORTING: usize = 1000;
/// Fewer units than this fit the processor's cache wherever they lie.
const WORTH_MOVING: usize = 4000;
/// In board order, only runs of this many are sorted by kind.
pub(super) const NEIGHBOURS: usize = 1024;

/// Gives the units spawned since the last frame their slots, and puts them on the grid.
#[inline(never)]
pub(super) fn admit_newcomers(roster: &mut Roster, world: &mut World) {
    let newcomers = roster.newcomers_mut();
    if newcomers.len() >= WORTH_MOVING {
        move_into_board_order(newcomers);
    } else if newcomers.len() >= WORTH_SORTING {
        newcomers.sort_by_cached_key(|unit| unit.body().view.kind);
    }
    world.make_room(newcomers.len());
    roster.enlist_newcomers(|body| world.add(body));
    world.grid.finish_adding();
}

/// Makes neighbours on the board neighbours in memory.
#[inline(never)]
fn move_into_board_order(units: &mut [Box<dyn Unit>]) {
    // One word for each unit sorts quickest: its place on the board, its kind, and its index.
    let entry = |(index, unit): (u64, &UnitView)| {
        board_order(unit) << 40 | u64::from(unit.kind.0 as u8) << 32 | index
    };
    let (kind_in, index_in) = (|entry| (entry >> 32) as u8, |entry| entry as u32 as usize);
    let views = units.iter().map(|unit| unit.body().view());
    let mut order: Vec<u64> = (0..).zip(views).map(entry).collect();
    order.sort_unstable();

    let mut sorted = Vec::with_capacity(units.len());
    for neighbours in order.chunks_mut(NEIGHBOURS) {
        neighbours.sort_by_key(|&entry| kind_in(entry));
        let neighbours = neighbours.iter().map(|&entry| &units[index_in(entry)]);
        read_ahead::touch(neighbours.clone().map(Box::as_ref));
        // Moving a box would leave the unit where it is, but clones are allocated side by side.
        sorted.extend(neighbours.cloned());
    }
    units.swap_with_slice(&mut sorted);
}

/// Bands of 256 columns, each in strips of 8 rows from the top. It fits in 20 bits.
fn board_order(unit: &UnitView) -> u64 {
    let [x, y] = [unit.position.x, unit.position.y].map(|it| u64::from(it.unsigned_abs()));
    (x / 256 * 1024 + y / 8) * 32 + x / 8 % 32
}
