//! The units themselves, and who takes part in which phase.

use super::Slot;
use crate::Unit;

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

    pub(crate) fn add(&mut self, mut unit: Box<dyn Unit>) {
        let slot = Slot(self.units.len() as u32);
        if unit.body().view.hp > 0 {
            self.living.push(slot);
            if unit.as_thinkable().is_some() {
                self.thinkers.push(slot);
            }
            if unit.as_collision_listener().is_some() {
                self.listeners.push(slot);
            }
        }
        self.units.push(unit);
    }

    /// Takes every unit out, by slot, for each to be added again.
    pub(super) fn vacate(&mut self) -> Vec<Box<dyn Unit>> {
        self.retain(|_| false);
        let room = Vec::with_capacity(self.units.len());
        std::mem::replace(&mut self.units, room)
    }

    /// Takes everyone who is not `alive` out of the phases.
    pub(crate) fn retain(&mut self, alive: impl Fn(Slot) -> bool) {
        for list in [&mut self.living, &mut self.thinkers, &mut self.listeners] {
            list.retain(|&slot| alive(slot));
        }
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

    pub(crate) fn into_unit(mut self, slot: Slot) -> Box<dyn Unit> {
        self.units.swap_remove(slot.index())
    }

    pub(crate) fn for_each_thinker(&mut self, mut visit: impl FnMut(Slot, &mut dyn Unit)) {
        self.thinkers.iter().for_each(|&slot| visit(slot, self.units[slot.index()].as_mut()));
    }

    pub(crate) fn for_each_listener(&mut self, mut visit: impl FnMut(Slot, &mut dyn Unit)) {
        self.listeners.iter().for_each(|&slot| visit(slot, self.units[slot.index()].as_mut()));
    }
}
