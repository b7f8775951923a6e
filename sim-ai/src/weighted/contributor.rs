//! Weight that comes from the board as a whole.

use dyn_clone::DynClone;
use sim_core::IntVector2D;

use super::Board;

/// A source of weight that no single piece knows of, such as "the fullest row".
///
/// It runs once a query, not once a slot, so it can afford to look at the whole board.
pub trait Contributor<B: Board>: DynClone + Send + Sync {
    /// What a [`Choice`](super::Choice) calls its share.
    fn name(&self) -> &str;

    /// Adds weight to whichever slots it likes.
    fn contribute(&self, board: &B, purpose: &B::Purpose, slots: &mut SlotWeights<'_>);
}

dyn_clone::clone_trait_object!(<B> Contributor<B> where B: Board);

/// One contributor's share of the weight of each slot that has a target.
#[derive(Debug)]
pub struct SlotWeights<'a> {
    /// In reading order.
    pub(super) slots: &'a [IntVector2D],
    pub(super) weights: &'a mut [i128],
}

impl SlotWeights<'_> {
    /// Adds `weight` to `slot`. Nothing happens if it is off the board or has no target.
    pub fn add(&mut self, slot: impl Into<IntVector2D>, weight: i64) {
        if let Ok(index) = self.slots.binary_search(&slot.into()) {
            self.weights[index] += i128::from(weight);
        }
    }

    /// Adds `weight(slot)` to every slot that has a target.
    pub fn add_to_each(&mut self, mut weight: impl FnMut(IntVector2D) -> i64) {
        for (&slot, sum) in self.slots.iter().zip(self.weights.iter_mut()) {
            *sum += i128::from(weight(slot));
        }
    }
}

/// A closure as a contributor.
#[derive(Clone)]
pub(super) struct Named<F> {
    pub(super) name: String,
    pub(super) contribute: F,
}

impl<B: Board, F> Contributor<B> for Named<F>
where
    F: Fn(&B, &B::Purpose, &mut SlotWeights<'_>) + Clone + Send + Sync,
{
    fn name(&self) -> &str {
        &self.name
    }

    fn contribute(&self, board: &B, purpose: &B::Purpose, slots: &mut SlotWeights<'_>) {
        (self.contribute)(board, purpose, slots);
    }
}
