//! The units that cast spells on their allies.

mod caster;
mod dispatch;
pub(crate) mod medic;
mod queue;
mod rota;
pub(crate) mod shaman;
mod spell;

pub use spell::{Potency, Spell};
