//! Which units a search of the grid is after, in a form that is quick to test.

use crate::{Layers, UnitView};

/// One bit of four: a unit's layer if it is visible, and the same two places up if it is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class(u8);

impl Class {
    pub(super) const fn of(unit: &UnitView) -> Self {
        Self(Layers::only(unit.layer).bits() << if unit.hidden { 2 } else { 0 })
    }

    /// Its word in [`Planes`].
    pub(super) const fn plane(self) -> usize {
        self.0 as usize % 4
    }
}

/// A bit for each tile of a block: first for hidden units, and then for the visible ones of each
/// set of layers, so that looking around reads one word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Planes([u64; 4]);

impl Planes {
    pub(super) const EMPTY: Self = Self([0; 4]);

    const fn hidden(&self) -> u64 {
        self.0[0]
    }

    /// For no layers at all this gives the hidden units' tiles, which is wasteful but harmless.
    pub(super) const fn visible(&self, layers: Layers) -> u64 {
        self.0[layers.bits() as usize % 4]
    }

    pub(super) const fn anyone(&self) -> u64 {
        self.hidden() | self.visible(Layers::BOTH)
    }

    pub(super) fn update(&mut self, class: Class, change: impl FnOnce(u64) -> u64) {
        self.0[class.plane()] = change(self.0[class.plane()]);
        self.0[usize::from(Layers::BOTH.bits())] =
            self.visible(Layers::GROUND) | self.visible(Layers::AIR);
    }
}

#[derive(Clone, Copy)]
pub(in crate::engine) struct Search {
    layers: Layers,
    hidden_too: bool,
    not_side: Option<u32>,
}

impl Search {
    pub(in crate::engine) const fn visible(layers: Layers) -> Self {
        Self { layers, hidden_too: false, not_side: None }
    }

    pub(in crate::engine) const fn and_hidden(self) -> Self {
        Self { hidden_too: true, ..self }
    }

    pub(in crate::engine) const fn enemies_of(self, unit: &UnitView) -> Self {
        Self { not_side: Some(unit.side_key()), ..self }
    }

    /// The tiles that are worth a look.
    pub(super) const fn tiles(self, occupied: &Planes) -> u64 {
        occupied.visible(self.layers) | if self.hidden_too { occupied.hidden() } else { 0 }
    }

    /// The tiles of a block's `holdings` that have only the searcher's own side on them.
    pub(super) fn own_tiles(self, holdings: &[(u32, u64); 2]) -> u64 {
        let Some(side) = self.not_side else { return 0 };
        let (holder, tiles) = holdings[side as usize % 2];
        if holder == side { tiles } else { 0 }
    }

    pub(super) fn wants(self, class: Class, side: u32) -> bool {
        let classes =
            self.layers.bits() | if self.hidden_too { self.layers.bits() << 2 } else { 0 };
        class.0 & classes != 0 && self.not_side != Some(side)
    }
}
