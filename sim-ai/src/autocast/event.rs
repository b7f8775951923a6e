//! What a game and its dispatcher say to each other.

use std::cmp::Ordering;
use std::fmt;

use crate::IntVector2D;

/// Something that happened to a target, and that a caster might answer.
/// `Id` names your entities, and `Topic` your kinds of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Event<Id, Topic> {
    /// What kind of event it is.
    pub topic: Topic,
    /// Who it happened to.
    pub target: Id,
    /// Where.
    pub at: IntVector2D,
}

/// The caster chosen for an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer<Id> {
    /// Who.
    pub caster: Id,
    /// Whether it can cast now. If not, it has to walk nearer.
    pub in_casting_range: bool,
}

/// Your game's side of a dispatch.
pub trait Spellbook<Id, Topic> {
    /// Whether the target already has what an answer would give it. Then no caster is spent.
    fn has_effect(&self, event: &Event<Id, Topic>) -> bool;

    /// Casts, or starts the caster walking.
    ///
    /// Casting is itself an event: return one, and it is dispatched after those already waiting.
    /// That cannot loop, because a caster answers at most once in a dispatch.
    fn answer(&mut self, event: &Event<Id, Topic>, answer: Answer<Id>) -> Option<Event<Id, Topic>>;

    /// Whether `caster` is able and willing: on the right side, say, and with mana left.
    fn can_answer(&self, _caster: Id, _event: &Event<Id, Topic>) -> bool {
        true
    }

    /// Orders two casters on one tile, for [`Policy::Nearest`](super::Policy::Nearest).
    fn break_tie(&self, _a: Id, _b: Id) -> Ordering {
        Ordering::Equal
    }
}

/// What became of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report<Id, Topic> {
    /// The event.
    pub event: Event<Id, Topic>,
    /// Who answered it, or why no one did.
    pub verdict: Verdict<Id>,
}

/// Who answered an event, or why no one did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict<Id> {
    /// A caster answered.
    Answered {
        /// That caster.
        answer: Answer<Id>,
        /// How many subscribers had the event in detection range.
        in_range: usize,
    },
    /// The target has the effect already.
    HasEffect,
    /// A caster has already answered this topic for this target, in this dispatch.
    AlreadyAnswered,
    /// No subscriber has the event in detection range.
    NoOneInRange,
    /// Everyone in range was busy, or could not answer.
    NoOneFree,
}

impl<Id: fmt::Display> fmt::Display for Verdict<Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answered { answer, in_range } => {
                let does = if answer.in_casting_range { "casts" } else { "walks nearer" };
                write!(f, "{} {does}, of {in_range} in range", answer.caster)
            }
            Self::HasEffect => f.write_str("the target has the effect already"),
            Self::AlreadyAnswered => f.write_str("another caster has answered already"),
            Self::NoOneInRange => f.write_str("no caster is in range"),
            Self::NoOneFree => f.write_str("no caster in range is free to answer"),
        }
    }
}
