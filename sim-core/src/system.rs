//! The extension point for rules that belong to no single unit.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::engine::{Slot, World};
use crate::{AttackIntent, Event, IntVector2D, State, UnitId, UnitView};

/// Something that units share, such as a dispatcher of spells.
///
/// The manager owns its systems, so a cloned battle has its own. A unit brings one along through
/// [`Arrival::system`].
pub trait System: Any + DynClone + Debug + Send {
    /// Systems act in the order of their names, so that it does not matter whose unit came first.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    /// Hears each event as it happens.
    fn on_event(&mut self, event: &Event);

    /// Records everything that it remembers and that can change what happens next.
    /// See [`Unit::save_state`](crate::Unit::save_state).
    fn save_state(&self, state: &mut State);

    /// Before anyone thinks, leaves orders for this frame, at most one a unit.
    fn give_orders(&mut self, _battle: BattleView<'_>, _orders: &mut Vec<Order>) {}

    /// Changes an attack as it is handed in.
    fn adjust_attack(&self, _intent: &mut AttackIntent) {}

    /// After damage, puts effects on the survivors.
    fn give_effects(&mut self, _battle: BattleView<'_>, _effects: &mut Vec<Effect>) {}
}

dyn_clone::clone_trait_object!(System);

/// A tile that a system wants a unit to attend to. The unit finds it in its
/// [`WorldView`](crate::WorldView), and decides for itself what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Who it is for.
    pub unit: UnitId,
    /// Where it is wanted.
    pub tile: IntVector2D,
}

/// Something that a system does to a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// What to call it.
    pub name: &'static str,
    /// Who caused it.
    pub source: UnitId,
    /// Who gets it.
    pub target: UnitId,
    /// The HP it restores, up to the target's maximum. It may be 0.
    pub hp: u32,
}

/// The whole battle, read-only, as a system sees it.
#[derive(Clone, Copy, Debug)]
pub struct BattleView<'a>(pub(crate) &'a World);

impl<'a> BattleView<'a> {
    /// How many units have been spawned. Their ids are the numbers below it.
    pub fn spawned(&self) -> u32 {
        self.0.spawned()
    }

    /// The unit with this id, if it has HP left.
    pub fn unit(&self, id: UnitId) -> Option<&'a UnitView> {
        self.0.living_view(id)
    }

    /// Calls `visit` with each unit on `tile` that has HP left and is not hidden.
    pub fn for_each_visible_on(&self, tile: IntVector2D, visit: impl FnMut(&UnitView)) {
        self.0.visible_on(tile).for_each(visit);
    }
}

/// What a unit can reach while it is being spawned.
#[derive(Debug)]
pub struct Arrival<'a> {
    pub(crate) systems: &'a mut Vec<Box<dyn System>>,
    pub(crate) intents: &'a [(Slot, Option<AttackIntent>)],
}

impl<'a> Arrival<'a> {
    /// The attacks of the frame just played, which a system installed now has not heard.
    pub fn last_attacks(&self) -> impl Iterator<Item = AttackIntent> + use<'a> {
        self.intents.iter().filter_map(|&(_, intent)| intent)
    }

    /// The battle's one system of type `S`, which is installed now if it is not there yet.
    pub fn system<S: System + Default>(&mut self) -> &mut S {
        if !self.systems.iter().any(|system| (system.as_ref() as &dyn Any).is::<S>()) {
            self.systems.push(Box::new(S::default()));
            self.systems.sort_by_key(|system| system.name());
        }
        let mut systems = self.systems.iter_mut().map(|system| system.as_mut() as &mut dyn Any);
        systems.find_map(<dyn Any>::downcast_mut).expect("it was installed above")
    }
}
