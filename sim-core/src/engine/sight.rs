//! What one unit sees as it thinks.

use super::Slot;
use super::grid::{CLOSE, Search, Shape};
use super::looks::{Each, Lazy, Only};
use super::world::{Record, World};
use crate::{Board, Countdowns, Direction, Layers, Order, UnitView};

/// It looks only as far as it is asked to. A unit in a crowd that finds someone in reach never
/// pays for the rest of what it could see.
pub(crate) struct Sight<'a> {
    world: &'a World,
    slot: Slot,
    me: &'a Record,
}

impl<'a> Sight<'a> {
    pub(super) fn of(world: &'a World, slot: Slot) -> Self {
        Self { world, slot, me: world.grid.item(slot) }
    }

    /// Whether anything that it could ask about has changed since the last think phase.
    #[inline(always)]
    pub(super) fn has_changed(&self) -> bool {
        let (Record { view, vision, sees, .. }, grid) = (self.me, &self.world.grid);
        let is_jostled = self.world.crowd.is_some()
            && grid.has_changed(view.position, 1, Layers::only(view.layer));
        is_jostled | grid.has_changed(view.position, *vision, *sees)
    }

    const fn for_enemies(&self) -> Search {
        Search::visible(self.me.sees).enemies_of(self.slot, &self.me.view)
    }

    pub(crate) fn enemies_within(
        &'a self,
        range: u8,
    ) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        Lazy::new(
            #[inline(always)]
            move || self.look(range.min(self.me.vision), &Shape::WHOLE, self.me.sees),
        )
    }

    pub(crate) fn enemies_in_reach(&'a self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        Lazy::new(
            #[inline(always)]
            move || {
                let (kind, here) = (self.world.kinds.get(self.me.kind), self.me.view.position);
                let near_enough = self.look(kind.reach, &kind.shape, kind.seen_targets);
                Only(near_enough, move |it: &UnitView| match kind.reach {
                    ..=CLOSE => kind.shape.holds(here, it.position),
                    _ => kind.stats.attack_area.contains(it.position - here),
                })
            },
        )
    }

    /// The enemies in sight within `range`, on some of the `layers` that it sees.
    #[inline(always)]
    fn look(
        &'a self,
        range: u8,
        shape: &Shape,
        layers: Layers,
    ) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        let (field, me) = (&self.world.field, &self.me.view);
        let search = Search::visible(layers).enemies_of(self.slot, me);
        let found = self.world.grid.around(self.slot, me.position, range, shape, search);
        let views = Each::of(found, |(_, record): (_, &'a Record)| &record.view);
        Only(views, move |other: &UnitView| !field.hides(me, other))
    }

    fn in_vision(&self, search: Search) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        let found = self.world.grid.within(self.me.view.position, self.me.vision, search);
        found.map(|(_, record)| &record.view)
    }

    pub(crate) fn allies(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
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
