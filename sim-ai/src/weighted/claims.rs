//! The damage that is already on its way.

use std::collections::BTreeMap;

use super::{Board, Target};

/// Counted afresh from the locks at every update, so a lock that is dropped leaves nothing behind.
pub(super) struct Claims<B: Board> {
    damage: BTreeMap<Target<B::PieceId>, u32>,
}

impl<B: Board> Claims<B> {
    pub(super) fn none() -> Self {
        Self { damage: BTreeMap::new() }
    }

    pub(super) fn add(&mut self, target: Target<B::PieceId>, damage: u32) {
        let claimed = self.damage.entry(target).or_default();
        *claimed = claimed.saturating_add(damage);
    }

    pub(super) fn will_finish(&self, target: Target<B::PieceId>, board: &B) -> bool {
        self.damage.get(&target).is_some_and(|&damage| damage >= board.hp(target).max(1))
    }
}
