//! The components. Each creature also has a `Progress` through its kind's tree.

use glam::IVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Hero,
    Orc,
    Archer,
    Guard,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Hero, Self::Orc, Self::Archer, Self::Guard];

    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Hero => '@',
            Self::Orc => 'o',
            Self::Archer => 'a',
            Self::Guard => 'G',
        }
    }

    pub(crate) const fn full_hp(self) -> u32 {
        match self {
            Self::Hero => 30,
            Self::Orc | Self::Guard => 12,
            Self::Archer => 6,
        }
    }

    /// A hit takes from 1 HP to this many.
    pub(crate) const fn power(self) -> u32 {
        match self {
            Self::Hero => 5,
            Self::Orc | Self::Guard => 4,
            Self::Archer => 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) kind: Kind,
    pub(crate) tile: IVec2,
    pub(crate) hp: u32,
}
