//! Finding the units on some tiles.

use super::masks::{self, CLOSE, Masks, NEAR, Shape, bit_of};
use super::planes::{self, Planes, Words};
use super::walk::{Sweep, Walk};
use super::{Block, Grid, InUse, Search, Slot};
use crate::engine::bits::{self, Bits};
use crate::engine::looks::{Each, Either};
use crate::{IntVector2D, Layers};

impl<T> Grid<T> {
    /// Those on `tile` whom `search` wants. The tile may be off the board.
    #[inline(always)]
    pub(in crate::engine) fn on(
        &self,
        tile: IntVector2D,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> {
        if self.in_use == InUse::Roll {
            return Either::Left(self.called(self.roll.find(tile, 0, search)));
        }
        let address = self.board.contains(tile).then(|| self.address_of(tile));
        let address =
            address.filter(|&it| search.tiles(&self.occupied.0[it]) & 1 << bit_of(tile) != 0);
        let head = address.map(|it| self.block(it).heads[usize::from(bit_of(tile))]);
        Either::Right(Walk::new(&self.nodes, head.into_iter(), search))
    }

    /// The `units` of a roll.
    #[inline(always)]
    fn called(&self, units: impl Iterator<Item = Slot>) -> impl Iterator<Item = (Slot, &T)> {
        Each::of(units, |slot| (slot, self.item(slot)))
    }

    /// Those within `radius` of `centre` whom `search` wants. It may be off the board.
    #[inline(always)]
    pub(in crate::engine) fn within(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> {
        match self.in_use {
            InUse::Roll => Either::Left(self.called(self.roll.find(centre, radius, search))),
            _ if radius <= CLOSE && self.board.contains(centre) => {
                Either::Right(Either::Left(self.close_to(centre, radius, search, u64::MAX)))
            }
            _ => Either::Right(Either::Right(self.far_from(centre, radius, search))),
        }
    }

    /// The same around the unit in `slot`, which stands on `centre` and is not itself wanted.
    /// It may pass over those outside `shape`.
    #[inline(always)]
    pub(in crate::engine) fn around(
        &self,
        slot: Slot,
        centre: IntVector2D,
        radius: u8,
        shape: &Shape,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> + use<'_, T> {
        use Either::{Left, Right};
        match self.in_use {
            InUse::Roll => Left(Left(self.called(self.roll.find(centre, radius, search)))),
            _ if radius <= CLOSE => {
                let itself = u64::from(self.is_alone(slot)) << bit_of(centre);
                Right(Left(self.close_to(centre, radius, search, shape.around(centre) & !itself)))
            }
            InUse::Both => {
                Left(Right(self.called(self.roll.find_in_all_words(centre, radius, search))))
            }
            InUse::Blocks => Right(Right(self.far_from(centre, radius, search))),
        }
    }

    /// The parts of the square in up to four blocks are laid over each other in one word, so one
    /// loop does for all of them, with one end for the processor to guess wrong.
    #[inline(always)]
    fn close_to(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
        among: u64,
    ) -> impl Iterator<Item = (Slot, &T)> {
        let (first, parts) = (self.patch_around(centre), masks::around(centre, radius));
        let tiles = self.overlay(&self.occupied, first, parts, |words| search.tiles(words)) & among;
        let (east, south) = (parts[1] | parts[3], parts[2] | parts[3]);
        let heads = Each::of(
            Bits(tiles),
            #[inline(always)]
            move |bit| {
                let offset = (east >> bit & 1) + (south >> bit & 1) * u64::from(self.columns);
                self.block(first + offset as usize).heads[bit]
            },
        );
        Walk::new(&self.nodes, heads, search)
    }

    #[inline(always)]
    fn far_from(
        &self,
        centre: IntVector2D,
        radius: u8,
        search: Search,
    ) -> impl Iterator<Item = (Slot, &T)> {
        let wanted = move |address: usize| match search.tiles(&self.occupied.0[address]) {
            tiles if tiles == 0 || !self.has_teams => tiles,
            tiles => tiles & !search.own_tiles(&self.block(address).holdings),
        };
        let mut sweep = Sweep::new(self, centre, radius);
        let tiles = bits::Words::new(
            (&Block::NEW, 0),
            #[inline(always)]
            move |_| {
                let (address, tiles) = sweep.next_with(wanted)?;
                Some((self.block(address), tiles))
            },
        );
        Walk::new(&self.nodes, Each::of(tiles, |(block, bit)| block.heads[bit]), search)
    }

    /// Whether a visible unit on `layers` has changed within `radius` of a tile on the board.
    #[inline(always)]
    pub(in crate::engine) fn has_changed(
        &self,
        centre: IntVector2D,
        radius: u8,
        layers: Layers,
    ) -> bool {
        if self.in_use == InUse::Roll {
            return self.roll.has_changed(centre, radius, layers);
        }
        if radius > NEAR {
            return self.has_changed_far_off(centre, radius, layers);
        }
        let (first, parts) = (self.patch_around(centre), masks::around(centre, radius));
        self.overlay(&self.changed, first, parts, |words| planes::visible(words, layers)) != 0
    }

    #[inline(never)]
    fn has_changed_far_off(&self, centre: IntVector2D, radius: u8, layers: Layers) -> bool {
        let changed = |address: usize| planes::visible(&self.changed.0[address], layers);
        layers != Layers::NONE && Sweep::new(self, centre, radius).next_with(changed).is_some()
    }

    /// The first of the two blocks by two that hold every tile within [`NEAR`] of one on the board.
    #[inline(always)]
    fn patch_around(&self, centre: IntVector2D) -> usize {
        self.address_of(centre - IntVector2D::new(1, 1) * i32::from(NEAR))
    }

    /// These `parts` of a patch, laid over each other. Looking at all four blocks, needed or not,
    /// is quicker than a loop whose length the processor cannot guess.
    #[inline(always)]
    fn overlay(
        &self,
        planes: &Planes,
        first: usize,
        parts: &Masks,
        plane: impl Fn(&Words) -> u64,
    ) -> u64 {
        let columns = usize::from(self.columns);
        let span = &planes.0[first..first + columns + 2];
        let part = |place: usize, offset: usize| parts[place] & plane(&span[offset]);
        part(0, 0) | part(1, 1) | part(2, columns) | part(3, columns + 1)
    }
}
