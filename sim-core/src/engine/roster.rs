//! The units themselves, and who takes part in which phase.

use std::ops::Range;

use super::{Slot, read_ahead};
use crate::{Body, Unit, UnitId};

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By slot, and after those the newcomers by id. The dead keep their place.
    units: Vec<Box<dyn Unit>>,
    /// By slot.
    is_alive: Vec<bool>,
    /// These three lists still hold `unswept` of the dead between them.
    living: Vec<Slot>,
    thinkers: Vec<Slot>,
    listeners: Vec<Slot>,
    unswept: usize,
}

impl Roster {
    pub(super) fn clear(&mut self) {
        self.units.clear();
        self.is_alive.clear();
        self.living.clear();
        self.thinkers.clear();
        self.listeners.clear();
        self.unswept = 0;
    }

    pub(super) fn spawned(&self) -> u32 {
        self.units.len() as u32
    }

    /// How many units have a slot. The rest are newcomers.
    fn enlisted(&self) -> usize {
        self.is_alive.len()
    }

    /// The unit is a newcomer, with no slot, until the next frame begins.
    pub(super) fn add(&mut self, unit: Box<dyn Unit>) {
        self.units.push(unit);
    }

    /// The unit with this id, if it is a newcomer.
    pub(super) fn newcomer(&self, id: UnitId) -> Option<&dyn Unit> {
        let unit = self.units.get(id.index()).filter(|_| id.index() >= self.enlisted());
        unit.map(Box::as_ref)
    }

    pub(super) fn newcomers_mut(&mut self) -> &mut [Box<dyn Unit>] {
        let first = self.enlisted();
        &mut self.units[first..]
    }

    /// Gives each newcomer the next slot, and its part in the phases.
    pub(super) fn enlist_newcomers(&mut self, mut on_enlisted: impl FnMut(&Body)) {
        for slot in (self.enlisted() as u32..self.spawned()).map(Slot) {
            let unit = &mut self.units[slot.index()];
            self.is_alive.push(true);
            self.living.push(slot);
            let (thinks, feels) = unit.roles();
            if thinks {
                self.thinkers.push(slot);
            }
            if feels {
                self.listeners.push(slot);
            }
            on_enlisted(unit.body());
        }
    }

    /// Reads the units in these `slots`, to bring them into the cache.
    #[cold]
    pub(super) fn touch(&self, slots: Range<usize>) {
        read_ahead::touch(self.units.iter().take(slots.end).skip(slots.start).map(Box::as_ref));
    }

    /// Takes the `dead` out of the lists, once they are enough to pay for a pass over them.
    pub(super) fn bury(&mut self, dead: &[Slot]) {
        dead.iter().for_each(|slot| self.is_alive[slot.index()] = false);
        self.unswept += dead.len();
        if self.unswept * 8 < self.living.len() {
            return;
        }
        self.unswept = 0;
        for list in [&mut self.living, &mut self.thinkers, &mut self.listeners] {
            // Unlike `retain`, this has no branch for the processor to guess wrong.
            let mut kept = 0;
            for place in 0..list.len() {
                let slot = list[place];
                list[kept] = slot;
                kept += usize::from(self.is_alive[slot.index()]);
            }
            list.truncate(kept);
        }
    }

    /// Newcomers too.
    pub(super) fn living_units(&self) -> impl Iterator<Item = &dyn Unit> {
        let newcomers = self.units[self.enlisted()..].iter().map(Box::as_ref);
        self.living().map(|slot| self.unit(slot)).chain(newcomers)
    }

    /// Like the next two, it is in the order of the slots. Unlike them, it has none of the dead.
    pub(super) fn living(&self) -> impl Iterator<Item = Slot> {
        self.living.iter().copied().filter(|slot| self.is_alive[slot.index()])
    }

    pub(super) const fn living_count(&self) -> usize {
        self.living.len() - self.unswept
    }

    pub(super) fn thinkers(&self) -> &[Slot] {
        &self.thinkers
    }

    pub(super) fn listeners(&self) -> &[Slot] {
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
