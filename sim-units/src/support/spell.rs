//! What one spell is.

use std::fmt::Debug;

use dyn_clone::DynClone;
use sim_core::{AttackIntent, BattleView, Event, State, UnitId, UnitView};

/// A spell's rules and its memory. A battle has one of each spell, however many units cast it.
pub(super) trait Spell: DynClone + Debug + Send + 'static {
    fn name(&self) -> &'static str;

    /// How near its caster must be, by Chebyshev distance.
    fn casting_range(&self) -> u8;

    /// Learns from the battle's events who will need it.
    fn on_event(&mut self, event: &Event);

    /// As a frame begins, those who need it. The dead, the hidden and the teamless may be listed.
    fn needed_by(&mut self, battle: BattleView<'_>) -> &[UnitId];

    /// Called after damage in every frame, before any spell lands.
    fn tick(&mut self) {}

    /// Lands on `ally`, and returns the HP that it restores. `None` if it does nothing.
    fn land_on(&mut self, ally: &UnitView) -> Option<u32>;

    fn adjust_attack(&self, _intent: &mut AttackIntent) {}

    fn save_state(&self, state: &mut State);
}

dyn_clone::clone_trait_object!(Spell);
