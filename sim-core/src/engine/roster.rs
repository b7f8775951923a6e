//! The units themselves, and who takes part in which phase.

use super::Slot;
use crate::Unit;

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    /// By slot. The dead keep their place, so that no slot changes in mid-battle.
    units: Vec<Box<dyn Unit>>,
    /// By slot.
    is_alive: Vec<bool>,
    living: Vec<Slot>,
    thinkers: Vec<Slot>,
    listeners: Vec<Slot>,
}

impl Roster {
    pub(crate) fn clear(&mut self) {
        self.units.clear();
        self.is_alive.clear();
        self.lists().into_iter().for_each(Vec::clear);
    }

    pub(crate) fn reserve(&mut self, more: usize) {
        self.units.reserve(more);
        self.is_alive.reserve(more);
        self.lists().into_iter().for_each(|list| list.reserve(more));
    }

    pub(crate) fn add(&mut self, mut unit: Box<dyn Unit>) {
        let (slot, is_alive) = (Slot(self.units.len() as u32), unit.body().view.hp > 0);
        if is_alive {
            self.living.push(slot);
            if unit.as_thinkable().is_some() {
                self.thinkers.push(slot);
            }
            if unit.as_collision_listener().is_some() {
                self.listeners.push(slot);
            }
        }
        self.units.push(unit);
        self.is_alive.push(is_alive);
    }

    /// Gives the units new slots, in this `order` of their old ones.
    pub(super) fn reorder(&mut self, order: &[Slot]) {
        let old = std::mem::replace(&mut self.units, Vec::with_capacity(order.len()));
        self.clear();
        for chunk in order.chunks(256) {
            let chunk = chunk.iter().map(|slot| &old[slot.index()]);
            // This loop is plain enough for the processor to fetch many units at once.
            std::hint::black_box(chunk.clone().map(|unit| unit.body().view.hp).max());
            // Moving a box would leave the unit where it is, but clones are allocated side by side.
            chunk.for_each(|unit| self.add(unit.clone()));
        }
    }

    /// Takes the `dead` out of the phases.
    pub(crate) fn bury(&mut self, dead: &[Slot]) {
        let mut is_alive = std::mem::take(&mut self.is_alive);
        dead.iter().for_each(|slot| is_alive[slot.index()] = false);
        self.lists().into_iter().for_each(|list| list.retain(|slot| is_alive[slot.index()]));
        self.is_alive = is_alive;
    }

    /// Like the next two, it is in the order of the slots.
    pub(crate) fn living(&self) -> &[Slot] {
        &self.living
    }

    pub(crate) fn thinkers(&self) -> &[Slot] {
        &self.thinkers
    }

    pub(crate) fn listeners(&self) -> &[Slot] {
        &self.listeners
    }

    pub(crate) fn unit(&self, slot: Slot) -> &dyn Unit {
        self.units[slot.index()].as_ref()
    }

    pub(crate) fn unit_mut(&mut self, slot: Slot) -> &mut dyn Unit {
        self.units[slot.index()].as_mut()
    }

    pub(crate) fn into_unit(mut self, slot: Slot) -> Box<dyn Unit> {
        self.units.swap_remove(slot.index())
    }

    const fn lists(&mut self) -> [&mut Vec<Slot>; 3] {
        [&mut self.living, &mut self.thinkers, &mut self.listeners]
    }
}
