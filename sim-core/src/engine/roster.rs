//! The units themselves, and who takes part in which phase.

use std::ops::Range;

use super::slot_set::SlotSet;
use super::{Slot, read_ahead};
use crate::{Body, Unit, UnitId};

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By slot, and after those the newcomers by id. The dead keep their place.
    units: Vec<Box<dyn Unit>>,
    /// How many have a slot.
    enlisted: usize,
    living_count: usize,
    living: SlotSet,
    thinkers: SlotSet,
    listeners: SlotSet,
}

impl Roster {
    pub(super) fn clear(&mut self) {
        self.units.clear();
        (self.enlisted, self.living_count) = (0, 0);
        self.sets().into_iter().for_each(SlotSet::clear);
    }

    const fn sets(&mut self) -> [&mut SlotSet; 3] {
        [&mut self.living, &mut self.thinkers, &mut self.listeners]
    }

    pub(super) fn spawned(&self) -> u32 {
        self.units.len() as u32
    }

    /// The unit is a newcomer, with no slot, until the next frame begins.
    pub(super) fn add(&mut self, unit: Box<dyn Unit>) {
        self.units.push(unit);
    }

    /// The unit with this id, if it is a newcomer.
    pub(super) fn newcomer(&self, id: UnitId) -> Option<&dyn Unit> {
        let unit = self.units.get(id.index()).filter(|_| id.index() >= self.enlisted);
        unit.map(Box::as_ref)
    }

    pub(super) fn newcomers_mut(&mut self) -> &mut [Box<dyn Unit>] {
        &mut self.units[self.enlisted..]
    }

    /// Gives each newcomer the next slot, and its part in the phases.
    pub(super) fn enlist_newcomers(&mut self, mut on_enlisted: impl FnMut(&Body)) {
        let slots = self.units.len();
        self.sets().into_iter().for_each(|set| set.make_room(slots));
        for slot in (self.enlisted as u32..self.spawned()).map(Slot) {
            let unit = &mut self.units[slot.index()];
            let (thinks, feels) = unit.roles();
            self.living.insert(slot);
            self.thinkers.set(slot, thinks);
            self.listeners.set(slot, feels);
            on_enlisted(unit.body());
        }
        self.living_count += slots - self.enlisted;
        self.enlisted = slots;
    }

    /// Reads the units in these `slots`, to bring them into the cache.
    #[cold]
    pub(super) fn touch(&self, slots: Range<usize>) {
        read_ahead::touch(self.units.iter().take(slots.end).skip(slots.start).map(Box::as_ref));
    }

    pub(super) fn bury(&mut self, dead: Slot) {
        self.sets().into_iter().for_each(|set| set.remove(dead));
        self.living_count -= 1;
    }

    /// Newcomers too.
    pub(super) fn living_units(&self) -> impl Iterator<Item = &dyn Unit> {
        let newcomers = self.units[self.enlisted..].iter().map(Box::as_ref);
        self.living().map(|slot| self.unit(slot)).chain(newcomers)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = Slot> {
        self.living.iter()
    }

    pub(super) const fn living_count(&self) -> usize {
        self.living_count
    }

    pub(super) const fn thinkers(&self) -> &SlotSet {
        &self.thinkers
    }

    pub(super) const fn listeners(&self) -> &SlotSet {
        &self.listeners
    }

    pub(super) fn unit(&self, slot: Slot) -> &dyn Unit {
        self.units[slot.index()].as_ref()
    }

    pub(super) fn unit_mut(&mut self, slot: Slot) -> &mut dyn Unit {
        self.units[slot.index()].as_mut()
    }

    pub(super) fn into_unit(self, id: UnitId) -> Option<Box<dyn Unit>> {
        self.units.into_iter().find(|unit| unit.body().view.id == id)
    }
}
