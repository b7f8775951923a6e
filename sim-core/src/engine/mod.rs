//! The manager's bookkeeping. Nothing here is a rule of the battle, and no unit ever meets it.

mod grid;
mod layout;
mod read_ahead;
mod referee;
mod roster;
mod sides;
mod sight;
mod stalemate;
mod world;

pub(crate) use layout::admit_newcomers;
pub(crate) use read_ahead::sort_for_reading_ahead;
pub(crate) use referee::Referee;
pub(crate) use roster::Roster;
pub(crate) use sight::Sight;
pub(crate) use world::World;

/// Where a unit is stored. Unlike its id, this can change when a big battle is sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u32);

impl Slot {
    const fn index(self) -> usize {
        self.0 as usize
    }
}
