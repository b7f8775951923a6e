//! One missile's hold on its target.

use derive_more::Display;

use super::{Board, Choice, Target, claims::Claims};

/// Holds a target from one [`Targeter::update`](super::Targeter::update) to the next.
///
/// It lets go only for one of the reasons in [`Lost`], never because something heavier turns up,
/// so a missile does not dither. To give a target up, drop the lock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lock<Id, Purpose> {
    purpose: Purpose,
    pub(super) damage: u32,
    pub(super) choice: Option<Choice<Id>>,
    pub(super) lost: Option<Lost>,
}

/// Why a lock let go of its target.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Lost {
    /// The piece has left the board.
    #[display("its target is gone")]
    Gone,
    /// The target no longer [`suits`](Board::suits) the purpose.
    #[display("its target no longer suits")]
    Unsuitable,
    /// The other locks on the target are enough to finish it.
    #[display("others will finish its target")]
    NotNeeded,
}

impl<Id: Copy + Ord, Purpose> Lock<Id, Purpose> {
    /// A lock with no target yet, for a missile that will deal `damage` when it lands.
    pub fn new(purpose: Purpose, damage: u32) -> Self {
        Self { purpose, damage, choice: None, lost: None }
    }

    /// What it wants a target for.
    pub fn purpose(&self) -> &Purpose {
        &self.purpose
    }

    /// Lets you change that, such as the missile's position, which contributors can then weigh.
    pub fn purpose_mut(&mut self) -> &mut Purpose {
        &mut self.purpose
    }

    /// What it holds. `None` before the first update, and while there is nothing to aim at.
    pub fn target(&self) -> Option<Target<Id>> {
        self.choice.as_ref().map(|choice| choice.target)
    }

    /// Why it chose that target, as things stood then.
    pub fn choice(&self) -> Option<&Choice<Id>> {
        self.choice.as_ref()
    }

    /// Why it let go of a target in the latest update, if it did.
    pub fn lost(&self) -> Option<Lost> {
        self.lost
    }

    /// Lets go of the target if there is a reason to, and says whether it did.
    pub(super) fn review<B>(&mut self, board: &B, others: &Claims<B>) -> bool
    where
        B: Board<PieceId = Id, Purpose = Purpose>,
    {
        let Some(target) = self.target() else { return false };
        let reason = if target.position(board).is_none() {
            Lost::Gone
        } else if !board.suits(target, &self.purpose) {
            Lost::Unsuitable
        } else if others.will_finish(target, board) {
            Lost::NotNeeded
        } else {
            return false;
        };
        (self.choice, self.lost) = (None, Some(reason));
        true
    }

    /// Adds its damage to what is on the way to its target.
    pub(super) fn claim<B: Board<PieceId = Id>>(&self, claims: &mut Claims<B>) {
        if let Some(target) = self.target() {
            claims.add(target, self.damage);
        }
    }
}
