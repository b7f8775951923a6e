//! Who is left of each sort of unit, and with how much HP.

use std::collections::BTreeMap;

use sim_core::{SimulationManager, UnitView};

use super::Narrator;

/// Some units taken together.
pub(crate) struct Muster<'a> {
    /// The first of them, as it began.
    pub(crate) first: &'a UnitView,
    pub(crate) spawned: u64,
    pub(crate) alive: u64,
    pub(crate) hp: u64,
    pub(crate) max_hp: u64,
}

impl Narrator<'_> {
    /// Counts all who have arrived as `battle` has left them, with one muster for each value of `sort_of`.
    pub(crate) fn muster<K: Ord>(
        &self,
        battle: &SimulationManager,
        sort_of: impl Fn(&UnitView) -> K,
    ) -> Vec<Muster<'_>> {
        let mut musters = BTreeMap::new();
        for first in self.arrived(battle) {
            let empty = Muster { first, spawned: 0, alive: 0, hp: 0, max_hp: 0 };
            let (muster, now) =
                (musters.entry(sort_of(first)).or_insert(empty), battle.unit(first.id));
            muster.spawned += 1;
            muster.alive += u64::from(now.is_some());
            muster.hp += now.map_or(0, |unit| u64::from(unit.hp));
            muster.max_hp += u64::from(first.max_hp);
        }
        musters.into_values().collect()
    }
}
