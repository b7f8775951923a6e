//! The record of why a unit decided as it did.

use crate::{Decision, UnitId, UnitView};

/// Paper that the manager lends a thinking unit, for rough work and for its reasons.
#[derive(Clone, Debug, Default)]
pub struct Notepad {
    /// `None` while no one is reading.
    pub(crate) notes: Option<Vec<Note>>,
    units: Vec<UnitView>,
    indices: Vec<usize>,
}

impl Notepad {
    /// Whether an [`Observer`](crate::Observer) wants this unit's reasons.
    pub const fn is_read(&self) -> bool {
        self.notes.is_some()
    }

    /// Gives a reason in words. It costs nothing when no one is reading.
    pub fn remark(&mut self, text: std::fmt::Arguments<'_>) {
        if let Some(notes) = &mut self.notes {
            notes.push(Note::Remark(text.to_string()));
        }
    }

    /// Records how a target was chosen.
    pub fn choice(&mut self, purpose: &'static str, stages: Vec<Shortlist>) {
        if let Some(notes) = &mut self.notes {
            notes.push(Note::Choice { purpose, stages });
        }
    }

    /// Two lists for rough work, which all units share so that none has to allocate its own.
    pub const fn scratch(&mut self) -> (&mut Vec<UnitView>, &mut Vec<usize>) {
        (&mut self.units, &mut self.indices)
    }
}

/// One entry on a [`Notepad`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A reason in words.
    Remark(String),
    /// The enemies in sight, narrowed stage by stage.
    Choice {
        /// What the target was for, such as "attack".
        purpose: &'static str,
        /// The stages that ran.
        stages: Vec<Shortlist>,
    },
}

/// Who was left after one stage of a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortlist {
    /// The stage's name.
    pub filter: String,
    /// Those still in the running.
    pub left: Vec<UnitId>,
}

/// One unit's decision in one frame, recorded as it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// Who thought.
    pub unit: UnitId,
    /// The enemies it saw.
    pub seen: Vec<UnitView>,
    /// What it wrote on its notepad.
    pub notes: Vec<Note>,
    /// What it decided.
    pub decision: Decision,
}
