//! The units themselves, and who takes part in which phase.

use super::Slot;
use crate::{IntVector2D, Unit};

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster {
    /// By slot. The dead keep their place, so that no slot changes in mid-battle.
    units: Vec<Box<dyn Unit>>,
    living: Vec<Slot>,
    thinkers: Vec<Slot>,
    listeners: Vec<Slot>,
}

impl Roster {
    pub(crate) fn clear(&mut self) {
        self.units.clear();
        self.retain(|_| false);
    }

    pub(crate) fn add(&mut self, unit: Box<dyn Unit>) {
        self.units.push(unit);
        self.enlist(Slot(self.units.len() as u32 - 1));
    }

    fn enlist(&mut self, slot: Slot) {
        let unit = &mut self.units[slot.index()];
        self.living.push(slot);
        if unit.as_thinkable().is_some() {
            self.thinkers.push(slot);
        }
        if unit.as_collision_listener().is_some() {
            self.listeners.push(slot);
        }
    }

    /// Takes everyone who is not `alive` out of the phases.
    pub(crate) fn retain(&mut self, alive: impl Fn(Slot) -> bool) {
        for list in [&mut self.living, &mut self.thinkers, &mut self.listeners] {
            list.retain(|&slot| alive(slot));
        }
    }

    /// Drops the dead, and gives the living new slots in the order of their tiles' keys.
    pub(super) fn sort_by_key(&mut self, key: impl Fn(IntVector2D) -> u32) {
        self.retain(|_| false);
        self.units.retain(|unit| unit.body().view.hp > 0);
        self.units.sort_by_cached_key(|unit| key(unit.body().view.position));
        (0..self.units.len() as u32).for_each(|slot| self.enlist(Slot(slot)));
    }

    pub(crate) fn living(&self) -> &[Slot] {
        &self.living
    }

    pub(crate) fn unit(&self, slot: Slot) -> &dyn Unit {
        self.units[slot.index()].as_ref()
    }

    pub(crate) fn unit_mut(&mut self, slot: Slot) -> &mut dyn Unit {
        self.units[slot.index()].as_mut()
    }

    pub(crate) fn for_each_thinker(&mut self, mut visit: impl FnMut(Slot, &mut dyn Unit)) {
        self.thinkers.iter().for_each(|&slot| visit(slot, self.units[slot.index()].as_mut()));
    }

    pub(crate) fn for_each_listener(&mut self, mut visit: impl FnMut(Slot, &mut dyn Unit)) {
        self.listeners.iter().for_each(|&slot| visit(slot, self.units[slot.index()].as_mut()));
    }
}
