//! What the caller's game must tell, and the handle for what it can aim at.

use sim_core::IntVector2D;

/// Your game's slots, and the pieces on them.
pub trait Board {
    /// What names a piece for as long as it lives, wherever it moves. Do not give a new piece the
    /// id of one that a [`Lock`](super::Lock) may still hold.
    type PieceId: Copy + Ord;

    /// What a target is wanted for, such as to destroy it or to paint it.
    type Purpose;

    /// Every slot, in any order.
    fn slots(&self) -> impl Iterator<Item = IntVector2D>;

    /// The pieces on one of the [`slots`](Self::slots). Of two that weigh the same, the first is
    /// aimed at.
    fn pieces_on(&self, slot: IntVector2D) -> impl Iterator<Item = Self::PieceId>;

    /// Where `piece` is now, or `None` if it is gone.
    fn slot_of(&self, piece: Self::PieceId) -> Option<IntVector2D>;

    /// What `piece` adds to its slot. It counts even if the piece is untargetable, so a friend
    /// with a negative weight turns missiles away from whatever stands with it.
    fn weight(&self, piece: Self::PieceId, purpose: &Self::Purpose) -> i64;

    /// Whether `target` may be aimed at for `purpose`. An untargetable piece suits no purpose,
    /// and neither does a slot that has left the board. It is never asked of a piece that is gone.
    fn suits(&self, target: Target<Self::PieceId>, purpose: &Self::Purpose) -> bool;

    /// The damage that finishes `target`, so that no more than that is sent at it. 0 counts as 1.
    /// It is asked only of a target that suits some purpose.
    fn hp(&self, target: Target<Self::PieceId>) -> u32;
}

/// Something to aim at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Target<Id> {
    /// A piece, wherever it moves.
    Piece(Id),
    /// A slot, whatever is on it.
    Slot(IntVector2D),
}

impl<Id> Target<Id> {
    /// Where it is now, or `None` for a piece that is gone.
    pub fn position(self, board: &impl Board<PieceId = Id>) -> Option<IntVector2D> {
        match self {
            Self::Piece(piece) => board.slot_of(piece),
            Self::Slot(slot) => Some(slot),
        }
    }
}
