//! A fault at some place in the input.

use std::fmt::Display;
use std::ops::Range;

use crate::Error;

/// A reader says what is wrong and at which bytes; the [`Source`](super::Source) shows the line.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    message: String,
    help: Option<String>,
    pub(super) span: Option<Range<usize>>,
}

impl Problem {
    pub(crate) fn at(span: impl Into<Option<Range<usize>>>, message: impl Display) -> Self {
        Self { message: message.to_string(), help: None, span: span.into() }
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    pub(crate) const fn has_place(&self) -> bool {
        self.span.is_some()
    }

    /// Adds how to fix it.
    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// With no place, for when there is no file to point into.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::new(problem.message).help_if_any(problem.help)
    }
}
