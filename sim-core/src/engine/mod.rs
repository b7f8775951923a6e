//! The manager's bookkeeping. Nothing here is a rule of the battle, and no unit ever meets it.

mod grid;
mod referee;
mod roster;
mod sides;
mod stalemate;
mod world;

pub(crate) use referee::Referee;
pub(crate) use roster::Roster;
pub(crate) use world::World;

/// Where a unit is stored. Unlike its id, this can change when a big battle is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u32);

impl Slot {
    const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Fewer units than this fit the processor's cache in any order.
const WORTH_SORTING: usize = 2048;

/// Puts the units spawned since the last frame on the grid.
///
/// When most of a big battle is new it is first sorted by place on the board, so that neighbours
/// on the board are neighbours in memory.
pub(crate) fn admit_newcomers(roster: &mut Roster, world: &mut World) {
    let newcomers = world.newcomers();
    if newcomers == 0 {
        return;
    }
    if newcomers >= WORTH_SORTING && newcomers * 2 >= roster.living().len() {
        roster.sort_by_key(grid::Grid::block_order);
        world.reload(roster.living().iter().map(|&slot| *roster.unit(slot).body()));
    }
    world.place_newcomers();
}
