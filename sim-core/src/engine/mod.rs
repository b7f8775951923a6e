//! The manager's bookkeeping. It stores, finds and compares units, and no unit ever meets it.

mod grid;
mod layout;
mod read_ahead;
mod roster;
mod sight;
mod stalemate;
mod world;

pub(crate) use layout::admit_newcomers;
pub(crate) use roster::Roster;
pub(crate) use sight::Sight;
pub(crate) use stalemate::RepeatFinder;
pub(crate) use world::World;

/// Where a unit is stored. It differs from its id when a big battle has been sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u32);

impl Slot {
    const fn index(self) -> usize {
        self.0 as usize
    }
}
