//! What one unit sees as it thinks.

use super::Slot;
use super::grid::masks::{self, Masks, NEAR};
use super::grid::{Patch, Search};
use super::world::{Doing, Record, World};
use crate::{Board, Countdowns, Direction, Layers, Order, UnitView};

/// It looks only as far as it is asked to. A unit in a crowd that finds someone in reach never
/// pays for the rest of what it could see.
pub(crate) struct Sight<'a> {
    world: &'a World,
    slot: Slot,
    me: &'a Record,
    /// For a short vision on open ground, the tiles that are worth a look.
    near: Option<(Patch<'a, Record>, Masks)>,
}

impl<'a> Sight<'a> {
    pub(super) fn of(world: &'a World, slot: Slot) -> Self {
        Self { world, slot, me: world.grid.item(slot), near: None }
    }

    /// What the unit sees, or `None` if it is asleep and none of that has changed.
    #[inline(always)]
    pub(super) fn unless_asleep(world: &'a World, slot: Slot) -> Option<Self> {
        let (grid, mut sight) = (&world.grid, Self::of(world, slot));
        let (me, is_asleep) = (sight.me, sight.me.doing == Doing::Asleep);
        if me.vision > NEAR || world.field.terrain.is_some() || world.crowd.is_some() {
            return (!is_asleep || sight.has_changed()).then_some(sight);
        }
        let centre = me.view.position;
        let (patch, in_vision) = (grid.patch_around(centre), masks::around(centre, me.vision));
        if is_asleep && !patch.has_changed(in_vision, me.sees) {
            return None;
        }
        let mut tiles = patch.occupied(in_vision, sight.for_enemies());
        if grid.is_alone(slot) {
            let own = masks::around(centre, 0);
            tiles = std::array::from_fn(|place| tiles[place] & !own[place]);
        }
        sight.near = Some((patch, tiles));
        Some(sight)
    }

    /// Whether anything that it could ask about is different from when it last thought.
    fn has_changed(&self) -> bool {
        let Record { view, vision, sees, .. } = *self.me;
        let changed = |radius, layers| self.world.grid.has_changed(view.position, radius, layers);
        (sees != Layers::NONE && changed(vision, sees))
            || (self.world.crowd.is_some() && changed(1, Layers::only(view.layer)))
    }

    const fn for_enemies(&self) -> Search {
        Search::visible(self.me.sees).enemies_of(&self.me.view)
    }

    #[inline(always)]
    pub(crate) fn enemies_within(
        &'a self,
        range: u8,
    ) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        let (field, me, search) = (&self.world.field, &self.me.view, self.for_enemies());
        let mut looking = match &self.near {
            Some((patch, tiles)) => {
                let in_range = masks::around(me.position, range);
                Ok(patch.units(std::array::from_fn(|place| tiles[place] & in_range[place]), search))
            }
            None => Err(self.world.grid.within(me.position, range.min(self.me.vision), search)),
        };
        std::iter::from_fn(
            #[inline(always)]
            move || match &mut looking {
                Ok(near) => near.next().map(|(_, record)| &record.view),
                Err(far) => loop {
                    let other = &far.next()?.1.view;
                    if !field.hides(me, other) {
                        return Some(other);
                    }
                },
            },
        )
    }

    fn in_vision(&self, search: Search) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        let found = self.world.grid.within(self.me.view.position, self.me.vision, search);
        found.map(|(_, record)| &record.view)
    }

    pub(crate) fn allies(&self) -> impl Iterator<Item = &'a UnitView> {
        let (field, me) = (&self.world.field, self.me());
        let everyone = self.in_vision(Search::visible(self.me.sees));
        everyone.filter(move |other| other.is_ally_of(me) && !field.hides(me, other))
    }

    pub(super) fn behind_walls(&self) -> impl Iterator<Item = UnitView> {
        let enemies = self.in_vision(self.for_enemies()).copied();
        enemies.filter(|other| self.world.field.hides(self.me(), other))
    }

    pub(crate) const fn me(&self) -> &'a UnitView {
        &self.me.view
    }

    pub(crate) const fn vision(&self) -> u8 {
        self.me.vision
    }

    pub(crate) const fn board(&self) -> Board {
        self.world.field.board
    }

    #[inline(always)]
    pub(crate) fn countdowns(&self) -> Countdowns {
        self.world.countdowns(self.slot)
    }

    pub(crate) fn order(&self) -> Option<Order> {
        self.world.order(self.slot)
    }

    pub(crate) fn can_enter(&self, direction: Direction) -> bool {
        self.world.field.admits(self.me().position + direction.offset(), self.me().layer)
    }

    pub(crate) fn is_free(&self, direction: Direction) -> bool {
        if self.me().hidden {
            return self.can_enter(direction);
        }
        self.world.is_free(self.me().position + direction.offset(), self.me().layer)
    }
}
