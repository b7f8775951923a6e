//! Why a target was chosen.

use std::fmt;

use sim_core::IntVector2D;

use super::Target;

/// A target, with the sum that spoke for it. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice<Id> {
    /// What to aim at.
    pub target: Target<Id>,
    /// Where that was when it was weighed.
    pub slot: IntVector2D,
    /// What the pieces added to the slot, and then what each contributor did.
    pub shares: Vec<Share>,
    /// How many other slots weighed the same.
    pub tied_with: usize,
}

/// What one source added to a slot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Share {
    /// `"pieces"`, or a contributor's name.
    pub source: String,
    /// The sum of its weights, in a type wide enough that it cannot overflow.
    pub weight: i128,
}

impl<Id> Choice<Id> {
    /// The slot's whole weight.
    pub fn weight(&self) -> i128 {
        self.shares.iter().map(|share| share.weight).sum()
    }
}

impl<Id: fmt::Debug> fmt::Display for Choice<Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.target {
            Target::Piece(piece) => write!(f, "piece {piece:?} on {}", self.slot)?,
            Target::Slot(slot) => write!(f, "slot {slot}")?,
        }
        let shares: Vec<_> = self
            .shares
            .iter()
            .map(|share| format!("{} {:+}", share.source, share.weight))
            .collect();
        write!(f, " weighs {} ({})", self.weight(), shares.join(", "))?;
        if self.tied_with > 0 {
            write!(f, ", in a tie of {}", self.tied_with + 1)?;
        }
        Ok(())
    }
}
