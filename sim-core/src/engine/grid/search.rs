//! Which units a search of the grid is after, in a form that is quick to test.

use super::Slot;
use super::planes::{self, Words};
use crate::{Layers, UnitView};

/// One bit of four: a unit's layer if it is visible, and the same two places up if it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class(u8);

impl Class {
    pub(super) const fn of(unit: &UnitView) -> Self {
        Self(Layers::only(unit.layer).bits() << if unit.hidden { 2 } else { 0 })
    }

    /// Its word in [`Words`].
    pub(super) const fn plane(self) -> usize {
        self.0 as usize % 4
    }
}

#[derive(Clone, Copy)]
pub(in crate::engine) struct Search {
    pub(super) layers: Layers,
    pub(super) hidden_too: bool,
    /// A unit, and the key of its side.
    pub(super) enemies_of: Option<(Slot, u32)>,
}

impl Search {
    pub(in crate::engine) const fn visible(layers: Layers) -> Self {
        Self { layers, hidden_too: false, enemies_of: None }
    }

    pub(in crate::engine) const fn and_hidden(self) -> Self {
        Self { hidden_too: true, ..self }
    }

    pub(in crate::engine) const fn enemies_of(self, slot: Slot, unit: &UnitView) -> Self {
        Self { enemies_of: Some((slot, unit.side_key())), ..self }
    }

    /// The tiles that are worth a look.
    pub(super) const fn tiles(self, occupied: &Words) -> u64 {
        planes::visible(occupied, self.layers)
            | if self.hidden_too { planes::hidden(occupied) } else { 0 }
    }

    /// The tiles of a block's `holdings` that have only the searcher's own side on them.
    pub(super) fn own_tiles(self, holdings: &[(u32, u64); 2]) -> u64 {
        let Some((_, side)) = self.enemies_of else { return 0 };
        let (holder, tiles) = holdings[side as usize % 2];
        if holder == side { tiles } else { 0 }
    }

    pub(super) fn wants(self, class: Class, side: u32) -> bool {
        let classes =
            self.layers.bits() | if self.hidden_too { self.layers.bits() << 2 } else { 0 };
        class.0 & classes != 0 && self.enemies_of.is_none_or(|(_, own)| own != side)
    }
}
