//! The order in which units lie in memory.

use super::{Roster, Slot, World};
use crate::UnitView;

/// Fewer units than this fit the processor's cache in any order.
const WORTH_SORTING: usize = 2048;

/// Puts the units spawned since the last frame on the grid, sorting a big battle that is mostly new.
#[inline]
pub(crate) fn admit_newcomers(roster: &mut Roster, world: &mut World) {
    world.expect_living(roster.living().len());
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
    let order: Vec<_> = order.into_iter().map(|entry| Slot(entry as u32)).collect();
    // For a moment every unit exists twice, so the world gives up its memory meanwhile.
    world.vacate();
    roster.reorder(&order);
    world.readmit((0..world.spawned()).map(|slot| *roster.unit(Slot(slot)).body()));
}

/// Bands of 256 columns, each in strips of 8 rows from the top. Within a strip the units of a kind
/// come together, so that the same code runs many times in a row.
fn storage_order(unit: &UnitView) -> u32 {
    let [x, y] = [unit.position.x, unit.position.y].map(i32::unsigned_abs);
    let strip = x / 256 * 1024 + y / 8;
    (strip * 4096 + u32::from(unit.kind.0) % 4096) * 32 + x / 8 % 32
}
