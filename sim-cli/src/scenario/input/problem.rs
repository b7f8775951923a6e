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
    /// The key that is not known here, if that is the fault.
    stray_key: Option<String>,
}

impl Problem {
    pub(crate) fn at(span: impl Into<Option<Range<usize>>>, message: impl Display) -> Self {
        Self { message: message.to_string(), help: None, span: span.into(), stray_key: None }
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

    pub(crate) fn help_if_any(self, help: Option<String>) -> Self {
        Self { help, ..self }
    }

    pub(crate) fn about_key(self, stray_key: &str) -> Self {
        Self { stray_key: Some(stray_key.to_owned()), ..self }
    }

    /// Starts the help for an unknown key with where it belongs, if `place_of` knows.
    pub(crate) fn or_misplaced(self, place_of: impl Fn(&str) -> Option<String>) -> Self {
        match (self.stray_key.as_deref().and_then(place_of), &self.help) {
            (Some(place), Some(help)) => {
                Self { help: Some(format!("{place}; here, {help}")), ..self }
            }
            _ => self,
        }
    }
}

/// With no place, for when there is no file to point into.
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::new(problem.message).help_if_any(problem.help)
    }
}

/// Where `part`, which is a slice of `text`, lies in it.
pub(crate) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
