//! Names for things that others refer to but do not own.

use derive_more::Display;

/// A unit's place in spawn order, from 0.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u32);

/// A team. Units on one team never target, damage, step on or set off one another.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamId(pub u16);

/// A label that the units of one kind share. The engine only carries it.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub u16);

/// A label for some of a battle's units, such as those that an objective is about.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub u32);

impl UnitId {
    /// The id as an index into a list kept in spawn order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TeamId {
    /// The id as an index into a list of teams.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl KindId {
    /// The id as an index into a list of kinds.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
