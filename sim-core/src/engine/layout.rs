//! The order in which units lie in memory.

use super::{Roster, Slot, World};
use crate::UnitView;

/// Fewer units than this fit the processor's cache in any order.
const WORTH_SORTING: usize = 2048;

/// Puts the units spawned since the last frame on the grid, sorting a big battle that is mostly new.
#[inline]
pub(crate) fn admit_newcomers(roster: &mut Roster, world: &mut World) {
    let newcomers = world.newcomers();
    if newcomers == 0 {
        return;
    }
    if newcomers >= WORTH_SORTING && newcomers * 2 >= world.spawned() as usize {
        sort(roster, world);
    }
    world.place_newcomers();
}

/// Makes neighbours on the board neighbours in memory.
#[inline(never)]
fn sort(roster: &mut Roster, world: &mut World) {
    let key_and_slot =
        |slot| u64::from(storage_order(&world.body(Slot(slot)).view)) << 32 | u64::from(slot);
    let mut order: Vec<_> = (0..world.spawned()).map(key_and_slot).collect();
    order.sort_unstable();
    let units = roster.vacate();
    world.vacate();
    // The first loop is simple enough for the processor to fetch a whole chunk's units at once.
    for chunk in order.chunks(64) {
        let chunk = chunk.iter().map(|&entry| &units[entry as u32 as usize]);
        chunk.clone().for_each(|unit| world.readmit(*unit.body()));
        // Moving a box would leave the unit where it is, but clones are allocated side by side.
        chunk.for_each(|unit| roster.add(unit.clone()));
    }
}

/// Strips of 8 rows, from the top. Within a stretch of one, the units of a kind come together, so
/// that the same code runs many times in a row.
fn storage_order(unit: &UnitView) -> u32 {
    let [x, y] = [unit.position.x, unit.position.y].map(i32::unsigned_abs);
    let stretch = y / 8 * 16 + x / 512;
    (stretch * 4096 + u32::from(unit.kind.0) % 4096) * 64 + x / 8 % 64
}
