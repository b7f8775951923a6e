//! What one phase leaves for the next.

use crate::engine::Slot;
use crate::{AttackIntent, Effect, IntVector2D, Notepad, Order, UnitView};

/// The lists are reused, so a frame allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Worksheet {
    pub(super) orders: Vec<Order>,
    /// Rough work: those whom one unit sees or feels.
    pub(super) others: Vec<UnitView>,
    pub(super) notepad: Notepad,
    pub(super) moves: Vec<(Slot, IntVector2D)>,
    pub(super) attacks: Vec<(Slot, IntVector2D)>,
    /// Kept until the next attack phase, for units that arrive between frames.
    pub(super) intents: Vec<(Slot, Option<AttackIntent>)>,
    /// Rough work: those whom one attack reaches, and then all who were hit.
    pub(super) victims: Vec<Slot>,
    pub(super) effects: Vec<Effect>,
    pub(super) dying: Vec<Slot>,
}
