//! The manager's bookkeeping. Nothing here is a rule of the battle, and no unit ever meets it.

mod grid;
mod layout;
mod referee;
mod roster;
mod search;
mod sides;
mod stalemate;
mod window;
mod world;

pub(crate) use layout::admit_newcomers;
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
