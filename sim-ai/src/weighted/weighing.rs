//! One query: every slot's target and weight.

use std::cmp::Reverse;

use sim_core::IntVector2D;

use super::{Board, Choice, Contributor, Share, SlotWeights, Target, claims::Claims};

/// A table with a row for each slot that has a target, in reading order.
pub(super) struct Weighing<'a, Id> {
    slots: Vec<IntVector2D>,
    targets: Vec<Target<Id>>,
    /// A named column for each source. Keeping them apart lets any choice explain itself.
    columns: Vec<(&'a str, Vec<i128>)>,
}

impl<'a, Id: Copy> Weighing<'a, Id> {
    pub(super) fn new<B: Board<PieceId = Id>>(
        board: &B,
        purpose: &B::Purpose,
        contributors: &'a [Box<dyn Contributor<B>>],
        claims: &Claims<B>,
    ) -> Self {
        // Sorted, so that the order in which the board lists its slots decides nothing.
        let mut all_slots: Vec<_> = board.slots().collect();
        all_slots.sort_unstable();
        all_slots.dedup();

        let (slots, targets, from_pieces): (Vec<_>, Vec<_>, Vec<_>) = all_slots
            .into_iter()
            .filter_map(|slot| {
                let (target, weight) = weigh_slot(board, purpose, slot, claims)?;
                Some((slot, target, weight))
            })
            .collect();

        let mut columns = vec![("pieces", from_pieces)];
        for contributor in contributors {
            let mut weights = vec![0; slots.len()];
            let mut share = SlotWeights { slots: &slots, weights: &mut weights };
            contributor.contribute(board, purpose, &mut share);
            columns.push((contributor.name(), weights));
        }
        Self { slots, targets, columns }
    }

    pub(super) fn heaviest(&self, draw: impl FnOnce() -> u64) -> Option<Choice<Id>> {
        let most = self.rows().map(|row| self.total(row)).max()?;
        let tied: Vec<_> = self.rows().filter(|&row| self.total(row) == most).collect();
        // The remainder's bias is at most one part in 2^64 for each tied slot.
        let winner = if tied.len() == 1 { 0 } else { draw() % tied.len() as u64 };
        Some(self.choice(tied[winner as usize], tied.len() - 1))
    }

    pub(super) fn ranking(&self) -> Vec<Choice<Id>> {
        let mut rows: Vec<_> = self.rows().map(|row| (Reverse(self.total(row)), row)).collect();
        rows.sort_unstable();
        rows.chunk_by(|a, b| a.0 == b.0)
            .flat_map(|tied| tied.iter().map(|&(_, row)| self.choice(row, tied.len() - 1)))
            .collect()
    }

    fn rows(&self) -> impl Iterator<Item = usize> {
        0..self.slots.len()
    }

    fn total(&self, row: usize) -> i128 {
        self.columns.iter().map(|(_, weights)| weights[row]).sum()
    }

    fn choice(&self, row: usize, tied_with: usize) -> Choice<Id> {
        let shares = self
            .columns
            .iter()
            .map(|(source, weights)| Share { source: (*source).to_owned(), weight: weights[row] })
            .collect();
        Choice { target: self.targets[row], slot: self.slots[row], shares, tied_with }
    }
}

/// What there is to aim at on `slot`, if anything, and what its pieces weigh together.
fn weigh_slot<B: Board>(
    board: &B,
    purpose: &B::Purpose,
    slot: IntVector2D,
    claims: &Claims<B>,
) -> Option<(Target<B::PieceId>, i128)> {
    let (mut sum, mut best) = (0, None);
    for piece in board.pieces_on(slot) {
        let target = Target::Piece(piece);
        // A piece that is as good as gone must not draw fire to the others on its slot.
        if claims.will_finish(target, board) {
            continue;
        }
        let weight = board.weight(piece, purpose);
        sum += i128::from(weight);
        if best.is_none_or(|(_, most)| weight > most) && board.suits(target, purpose) {
            best = Some((target, weight));
        }
    }
    let itself = Target::Slot(slot);
    match best {
        Some((piece, _)) => Some((piece, sum)),
        None if board.suits(itself, purpose) && !claims.will_finish(itself, board) => {
            Some((itself, sum))
        }
        None => None,
    }
}
