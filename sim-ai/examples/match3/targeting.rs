//! What a missile is after: all that this game tells `sim-ai`.

use sim_ai::weighted::{Board, SlotWeights, Target, Targeter};
use sim_ai::{Direction, IntVector2D};

use crate::grid::{Grid, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Destroy,
    SpreadJelly,
}

impl Board for Grid {
    type PieceId = u32;
    type Purpose = Purpose;

    fn slots(&self) -> impl Iterator<Item = IntVector2D> {
        self.slots.iter().copied()
    }

    fn pieces_on(&self, slot: IntVector2D) -> impl Iterator<Item = u32> {
        self.pieces.get(&slot).map(|piece| piece.id).into_iter()
    }

    fn slot_of(&self, id: u32) -> Option<IntVector2D> {
        self.find(id).map(|(slot, _)| slot)
    }

    fn weight(&self, id: u32, purpose: &Purpose) -> i64 {
        match (purpose, self.find(id)) {
            (Purpose::Destroy, Some((_, Kind::Crate { .. }))) => 100,
            (Purpose::Destroy, Some((_, Kind::Gem { .. }))) => 1,
            // No match ever forms on a stone, so jelly there would spread no further.
            (Purpose::SpreadJelly, Some((_, Kind::Stone))) => -10,
            _ => 0,
        }
    }

    fn suits(&self, target: Target<u32>, purpose: &Purpose) -> bool {
        match (purpose, target) {
            (Purpose::Destroy, Target::Piece(id)) => {
                self.find(id).is_some_and(|(_, kind)| kind != Kind::Stone)
            }
            (Purpose::SpreadJelly, Target::Slot(slot)) => self.is_bare(slot),
            _ => false,
        }
    }

    fn hp(&self, target: Target<u32>) -> u32 {
        let Target::Piece(id) = target else { return 1 };
        match self.find(id) {
            Some((_, Kind::Crate { hp })) => hp,
            _ => 1,
        }
    }
}

pub(crate) fn targeter() -> Targeter<Grid> {
    Targeter::new().with_fn("place", weigh_places)
}

/// A hole low down stirs more of the board, and jelly goes furthest among bare slots.
fn weigh_places(grid: &Grid, purpose: &Purpose, slots: &mut SlotWeights<'_>) {
    slots.add_to_each(|slot| match purpose {
        Purpose::Destroy => slot.y.into(),
        Purpose::SpreadJelly => {
            Direction::ALL.iter().map(|way| i64::from(grid.is_bare(slot + way.offset()))).sum()
        }
    });
}
