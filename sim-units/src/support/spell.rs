//! What one spell is.

use std::fmt::Debug;

use dyn_clone::DynClone;
use sim_core::{AttackIntent, BattleView, Event, LastingEffect, SaveState, Thousandths};
use sim_core::{UnitId, UnitView};

/// A spell's rules and its memory. A battle has one of each spell, however many units cast it.
/// Derive `Clone`, `Debug` and `Hash`, and make a kind of it with [`Kind::caster`](crate::Kind::caster).
///
/// ```
/// use sim_core::{AttackArea, BattleView, Stats, UnitId, UnitView};
/// use sim_units::{Kind, Registry, Spell};
///
/// /// It makes an ally whole again, but only one that is down to a quarter.
/// #[derive(Clone, Debug, Hash)]
/// struct Rescue;
///
/// impl Spell for Rescue {
///     fn name(&self) -> &'static str { "rescue" }
///     fn needed_by(&mut self, battle: BattleView<'_>, needy: &mut Vec<UnitId>) {
///         needy.extend(battle.units().filter(|it| it.hp * 4 <= it.max_hp).map(|it| it.id));
///     }
///     fn land_on(&mut self, ally: &UnitView, _power: u32, _frames: Option<u64>) -> Option<u32> {
///         (ally.hp * 4 <= ally.max_hp).then_some(ally.max_hp)
///     }
/// }
///
/// let stats = Stats { vision: 6, attack_area: AttackArea::ring(0, 3), ..Stats::new('P', 30) };
/// Registry::built_in().register(Kind::caster("priest", stats, Rescue, 0))?;
/// # Ok::<(), sim_units::KindError>(())
/// ```
pub trait Spell: DynClone + SaveState + Debug + Send + Sync + 'static {
    /// What it is called. Kinds whose spells have one name share one spell.
    fn name(&self) -> &'static str;

    /// As a frame begins, lists those who need it. The dead, the hidden and the teamless may be
    /// among them, and are passed over.
    fn needed_by(&mut self, battle: BattleView<'_>, needy: &mut Vec<UnitId>);

    /// Lands on `ally`, at most once in a frame, and returns the HP that it restores, or `None` if
    /// it does nothing. The `power`, and the `frames` if any, are the caster's [`Potency`].
    fn land_on(&mut self, ally: &UnitView, power: u32, frames: Option<u64>) -> Option<u32>;

    /// Learns from the battle's events who will need it.
    fn on_event(&mut self, _event: &Event) {}

    /// Whether it stays on a unit, so that a kind may give it a `duration`.
    fn lasts(&self) -> bool {
        false
    }

    /// What is left of it on `unit`.
    fn effect_on(&self, _unit: UnitId) -> Option<LastingEffect> {
        None
    }

    /// Called after damage in every frame, before any spell lands.
    fn tick(&mut self) {}

    /// Changes an attack as it is handed in.
    fn adjust_attack(&self, _intent: &mut AttackIntent) {}
}

dyn_clone::clone_trait_object!(Spell);

/// How strongly one kind casts its spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Potency {
    /// In the spell's own terms: the HP that healing restores, or the per cent that fury adds.
    pub power: u32,
    /// The seconds that it lasts, unless that is left to the spell.
    pub duration: Option<Thousandths>,
}
