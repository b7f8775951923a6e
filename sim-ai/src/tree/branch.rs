//! What each kind of branch does with its children, whichever kind of tree it is in.

use super::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Branch {
    Selector,
    Sequence,
    RememberingSequence,
    Inverter,
}

impl Branch {
    pub(super) const fn symbol(self) -> &'static str {
        match self {
            Self::Selector => "?",
            Self::Sequence => "→",
            Self::RememberingSequence => "⇒",
            Self::Inverter => "!",
        }
    }

    /// How many children to pass over, given how each went last time. The child that was running
    /// marks the place, so there is nothing else to remember.
    #[inline]
    pub(super) fn done(self, mut last_tick: impl Iterator<Item = Option<Status>>) -> usize {
        match self {
            Self::RememberingSequence => {
                last_tick.position(|status| status == Some(Status::Running)).unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// Its answer. It takes from `answers`, which ticks the children, only as many as it needs.
    #[inline]
    pub(super) fn settle(self, mut answers: impl Iterator<Item = Status>) -> Status {
        let mut first_but = |status| answers.find(|&answer| answer != status).unwrap_or(status);
        match self {
            Self::Selector => first_but(Status::Failure),
            Self::Sequence | Self::RememberingSequence => first_but(Status::Success),
            Self::Inverter => match first_but(Status::Success) {
                Status::Success => Status::Failure,
                Status::Failure => Status::Success,
                Status::Running => Status::Running,
            },
        }
    }
}
