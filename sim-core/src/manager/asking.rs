//! How a unit is asked to think: with what it sees, its order, and a notepad.

use super::CHANGED_BODY;
use crate::engine::Slot;
use crate::{BattleView, Decision, Observer, SimulationManager, Thought, WorldView};

impl SimulationManager {
    /// Lets each system leave its orders for this frame.
    pub(super) fn collect_orders(&mut self) {
        let orders = &mut self.worksheet.orders;
        // To lose an order is as much of a change as to get one, so both wake a unit.
        orders.drain(..).for_each(|order| self.world.wake_by_id(order.unit));
        for system in &mut self.systems {
            system.give_orders(BattleView(&self.world), orders);
        }
        orders.iter().for_each(|order| self.world.wake_by_id(order.unit));
        orders.sort_unstable_by_key(|order| (order.unit, order.tile));
    }

    /// The unit's decision. One that is asleep is not called, unless it has cause to wake.
    #[inline(always)]
    pub(super) fn ask(&mut self, slot: Slot, observer: &mut impl Observer) -> Decision {
        let Self { roster, world, worksheet, .. } = self;
        world.begin_turn(slot);
        let id = world.body(slot).view.id;
        let is_explained = observer.wants_thought(id);
        if is_explained {
            world.wake(slot);
        }
        let Some(sight) = &world.sight(slot, &mut worksheet.others) else { return Decision::Sleep };
        let Some(thinker) = roster.unit_mut(slot).as_thinkable() else { return Decision::Sleep };
        let order = worksheet.orders.binary_search_by_key(&id, |order| order.unit).ok();
        let view = WorldView { world, sight, order: order.map(|at| worksheet.orders[at]) };

        if is_explained {
            worksheet.notepad.notes = Some(Vec::new());
        }
        let decision = thinker.think(&view, &mut worksheet.notepad);
        if is_explained {
            let seen = view.enemies().copied().collect();
            let notes = worksheet.notepad.notes.take().unwrap_or_default();
            observer.on_thought(Thought { unit: id, seen, notes, decision });
        }
        debug_assert_eq!(
            roster.unit(slot).body().view(),
            world.body(slot).view(),
            "{CHANGED_BODY}"
        );
        world.set_asleep(slot, matches!(decision, Decision::Sleep));
        decision
    }
}
