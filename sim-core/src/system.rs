//! The extension point for rules that belong to no single unit.

use std::any::Any;
use std::fmt::{self, Debug};

use dyn_clone::DynClone;

use crate::engine::{Engine, Handle};
use crate::{AttackIntent, Countdowns, Event, IntVector2D, SaveState, UnitId, UnitView};

/// Something that units share, such as a dispatcher of spells.
///
/// The manager owns its systems, so a cloned battle has its own. A battle is given one through
/// [`add_system`](crate::SimulationManager::add_system), or a unit brings one along through
/// [`Arrival::system`]. Like a unit, it derives `Clone`, `Debug` and `Hash`.
pub trait System: Any + DynClone + SaveState + Debug + Send {
    /// Systems act in the order of their names, so that it does not matter whose unit came first.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }

    /// Hears each event as it happens.
    fn on_event(&mut self, event: &Event);

    /// Before anyone thinks, leaves orders for this frame. Of two for one unit, the one whose tile
    /// comes first in reading order stands.
    fn give_orders(&mut self, _battle: BattleView<'_>, _orders: &mut Vec<Order>) {}

    /// Whether it would carry out this spell. One that no system would is refused.
    fn carries_out(&self, _caster: UnitId, _spell: &str, _tile: IntVector2D) -> bool {
        false
    }

    /// Changes an attack as it is handed in.
    fn adjust_attack(&self, _intent: &mut AttackIntent) {}

    /// After damage, puts effects on the survivors.
    fn give_effects(&mut self, _battle: BattleView<'_>, _effects: &mut Vec<Effect>) {}

    /// The effects that it still keeps on `unit`.
    fn effects_on(&self, _unit: UnitId) -> Vec<LastingEffect> {
        Vec::new()
    }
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

/// An effect that stays on a unit for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LastingEffect {
    /// What to call it.
    pub name: &'static str,
    /// For how many more frames it lasts.
    pub frames_left: u32,
    /// How strong it is, in its own terms.
    pub power: u32,
}

/// The whole battle, read-only, as a system sees it.
#[derive(Clone, Copy, Debug)]
pub struct BattleView<'a>(pub(crate) &'a Engine);

impl<'a> BattleView<'a> {
    /// How many units have been spawned. Their ids are the numbers below it.
    pub fn spawned(&self) -> u32 {
        self.0.spawned()
    }

    /// The unit with this id, if it has HP left.
    pub fn unit(&self, id: UnitId) -> Option<&'a UnitView> {
        self.0.living_view(id)
    }

    /// The units that have HP left, in no meaningful order.
    pub fn units(&self) -> impl Iterator<Item = &'a UnitView> + use<'a> {
        self.0.views_in_play()
    }

    /// How long that unit must still reload and rest.
    pub fn countdowns(&self, id: UnitId) -> Option<Countdowns> {
        self.0.countdowns_of(id)
    }

    /// The same to the last thousandth, as a key. Two units that differ in it are not alike, so
    /// break a tie with it before an id, or spawn order will decide.
    pub fn exact_countdowns(&self, id: UnitId) -> Option<impl Ord + use<>> {
        self.0.exact_countdowns_of(id)
    }

    /// Calls `visit` with each unit on `tile` that has HP left and is not hidden.
    pub fn for_each_visible_on(&self, tile: IntVector2D, visit: impl FnMut(&UnitView)) {
        self.0.visible_on(tile).for_each(visit);
    }
}

/// What a unit can reach while it is being spawned.
pub struct Arrival<'a> {
    pub(crate) systems: &'a mut Vec<Box<dyn System>>,
    pub(crate) intents: &'a [(Handle, AttackIntent)],
    pub(crate) frames_per_second: u8,
}

impl<'a> Arrival<'a> {
    /// The battle's frame rate.
    pub const fn frames_per_second(&self) -> u8 {
        self.frames_per_second
    }

    /// The attacks of the frame just played, which a system installed now has not heard.
    pub fn last_attacks(&self) -> impl Iterator<Item = AttackIntent> + use<'a> {
        self.intents.iter().map(|&(_, intent)| intent)
    }

    /// The battle's one system of type `S`, which is installed now if it is not there yet.
    pub fn system<S: System + Default>(&mut self) -> &mut S {
        if !self.systems.iter().any(|system| (system.as_ref() as &dyn Any).is::<S>()) {
            install(self.systems, Box::new(S::default()));
        }
        let mut systems = self.systems.iter_mut().map(|system| system.as_mut() as &mut dyn Any);
        systems.find_map(<dyn Any>::downcast_mut).expect("it was installed above")
    }
}

/// A derive would show a unit what every system knows.
impl Debug for Arrival<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arrival").finish_non_exhaustive()
    }
}

pub(crate) fn install(systems: &mut Vec<Box<dyn System>>, system: Box<dyn System>) {
    systems.push(system);
    systems.sort_by_key(|system| system.name());
}
