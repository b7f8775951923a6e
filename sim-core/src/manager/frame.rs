//! One frame while it is played: what its phases share, and what each leaves for the next.

use super::judge::{Shot, Step};
use super::referee::Referee;
use crate::engine::{Engine, Handle};
use crate::{AttackIntent, BattleView, Effect, Event, Observer, Order};
use crate::{IntVector2D, SimulationManager, System, UnitId, UnitView};

/// The parts of a battle, borrowed one by one, so that a phase can change several at once.
pub(super) struct Frame<'a, O> {
    pub(super) engine: &'a mut Engine,
    pub(super) referee: &'a mut Referee,
    pub(super) plans: &'a mut Plans,
    pub(super) audience: Audience<'a, O>,
}

/// Those who hear each event.
pub(super) struct Audience<'a, O> {
    pub(super) systems: &'a mut [Box<dyn System>],
    pub(super) observer: &'a mut O,
}

/// The lists are reused, so a frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Plans {
    orders: Vec<Order>,
    pub(super) steps: Vec<Step>,
    /// The same steps, while they are put in order.
    pub(super) queue: Vec<Step>,
    /// Those who dodge to their right, each with the way that it faces.
    pub(super) keeping_right: Vec<(UnitId, IntVector2D)>,
    /// Those whom one listener feels.
    pub(super) felt: Vec<UnitView>,
    pub(super) shots: Vec<Shot>,
    /// Kept until the next attack phase, for units that arrive between frames.
    pub(super) intents: Vec<(Handle, AttackIntent)>,
    /// Those whom one attack reaches.
    pub(super) victims: Vec<Handle>,
    pub(super) effects: Vec<Effect>,
    pub(super) dying: Vec<Handle>,
}

impl<'a, O: Observer> Frame<'a, O> {
    /// Begins a frame, and lets each system leave its orders.
    pub(super) fn begin(battle: &'a mut SimulationManager, observer: &'a mut O) -> Self {
        let SimulationManager { engine, systems, referee, plans, .. } = battle;
        engine.begin_frame();
        for system in systems.iter_mut() {
            system.give_orders(BattleView(engine), &mut plans.orders);
        }
        engine.hand_out(&mut plans.orders);
        Self { engine, referee, plans, audience: Audience { systems, observer } }
    }

    pub(super) fn end(self) {
        self.engine.end_frame();
        self.referee.review(self.engine, self.audience.systems);
    }
}

impl<O: Observer> Audience<'_, O> {
    #[inline(always)]
    pub(super) fn hears(&mut self, event: Event) {
        for system in self.systems.iter_mut() {
            // Only this copy has to lie in memory, so a battle with no system never builds one.
            system.on_event(&{ event });
        }
        self.observer.on_event(&event);
    }
}
