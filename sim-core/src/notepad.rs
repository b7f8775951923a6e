//! The record of why a unit decided as it did.

use std::fmt;

use crate::engine::RoughWork;
use crate::{Countdowns, Decision, IntVector2D, UnitId, UnitView};

/// Paper that the manager lends a thinking unit, for rough work and for its reasons.
#[derive(Clone, Debug, Default)]
pub struct Notepad {
    /// `None` while no one is reading.
    pub(crate) notes: Option<Vec<Note>>,
    pub(crate) rough_work: RoughWork,
}

impl Notepad {
    /// Whether an [`Observer`](crate::Observer) wants this unit's reasons.
    pub const fn is_read(&self) -> bool {
        self.notes.is_some()
    }

    /// Gives a reason in words. It costs nothing when no one is reading.
    pub fn remark(&mut self, text: fmt::Arguments<'_>) {
        self.note(|| Note::Remark(text.to_string()));
    }

    /// Records how a target was chosen.
    pub fn choice(&mut self, purpose: &'static str, stages: Vec<Shortlist>) {
        self.note(|| Note::Choice { purpose, stages });
    }

    /// Adds any note. `write` is called only if someone is reading.
    pub fn note(&mut self, write: impl FnOnce() -> Note) {
        if let Some(notes) = &mut self.notes {
            notes.push(write());
        }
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
    /// One rule of a behaviour was tried.
    Rule {
        /// Its place in its list, from 0, after the places of the lists that it is inside.
        path: Vec<usize>,
        /// The rule, in words.
        rule: String,
        /// Why it did not apply, or `None` if it decided.
        why_not: Option<String>,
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
    /// The enemies in its vision that the terrain hid.
    pub hidden: Vec<UnitView>,
    /// How long it still had to reload and to rest.
    pub countdowns: Countdowns,
    /// The first tiles that it would walk, if no one else moved.
    pub way: Vec<IntVector2D>,
    /// What it wrote on its notepad.
    pub notes: Vec<Note>,
    /// What it decided.
    pub decision: Decision,
}
