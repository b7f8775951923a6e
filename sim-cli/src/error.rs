//! Errors as the user sees them.

use std::ops::Range;
use std::path::Path;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::words::{printable, steers_a_terminal};

/// A line longer than this is named by its number, and not shown.
const LONGEST_LINE_SHOWN: usize = 2000;
/// Messages quote the user's names, which may be of any length.
const LONGEST_MESSAGE: usize = 1000;

/// Why a command could not be carried out. It prints with the line at fault, if there is one.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    message: String,
    help: Option<String>,
    place: Option<Place>,
    /// Why the output could not be written, if that is the fault.
    unwritten: Option<io::Error>,
}

#[derive(Debug)]
struct Place {
    file: String,
    line_number: usize,
    line: String,
    span: Range<usize>,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(Box::new(Details { message: message.to_string(), ..Details::default() }))
    }

    /// Adds how to fix it.
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds a sentence to its help.
    pub(crate) fn more_help(mut self, sentence: &str) -> Self {
        self.0.help =
            Some(self.0.help.map_or(sentence.to_owned(), |help| format!("{help}. {sentence}")));
        self
    }

    /// The same, if a way to fix it is known.
    pub(crate) fn help_if_any(mut self, help: Option<String>) -> Self {
        self.0.help = help;
        self
    }

    /// Says what was being done.
    pub(crate) fn context(mut self, context: impl fmt::Display) -> Self {
        self.0.message = format!("{context}: {}", self.0.message);
        self
    }

    /// Points at the bytes `span` of `text`, or at their first line.
    pub(crate) fn at(mut self, file: &str, text: &str, span: &Range<usize>) -> Self {
        let [start, end] = [span.start, span.end].map(|at| text.floor_char_boundary(at));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let [start, end] = [start, end.max(start)].map(|at| (at - line_start).min(line.len()));
        let line_number = text[..line_start].matches('\n').count() + 1;
        self.0.place = Some(Place {
            file: printable(file),
            line_number,
            line: line.to_owned(),
            span: start..end,
        });
        self
    }

    /// Whether the reader of the output has gone away, which is no fault.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.0.unwritten.as_ref().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Says where the output was going, if the fault lay in writing it.
    pub(crate) fn writing_to(mut self, path: &Path) -> Self {
        if let Some(cause) = &self.0.unwritten {
            self.0.message = format!("cannot write {}: {cause}", path.display());
        }
        self
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let Details { message, help, place, .. } = self.0.as_ref();
        let mut report = Group::with_title(Level::ERROR.primary_title(shortened(message)));
        if let Some(Place { file, line_number, line, span }) = place {
            report = if line.len() <= LONGEST_LINE_SHOWN {
                // One byte for one, so that the span still fits.
                let blank = |c: char| "?".repeat(c.len_utf8());
                let shown = (line.chars())
                    .map(|c| if steers_a_terminal(c) && c != '\t' { blank(c) } else { c.into() });
                let snippet =
                    Snippet::source(shown.collect::<String>()).path(file).line_start(*line_number);
                report.element(snippet.annotation(AnnotationKind::Primary.span(span.clone())))
            } else {
                let column = line[..span.start].chars().count() + 1;
                report.element(Level::NOTE.message(format!("at {file}:{line_number}:{column}")))
            };
        }
        if let Some(help) = help {
            report = report.element(Level::HELP.message(shortened(help)));
        }
        renderer.render(&[report])
    }
}

/// `text`, safe for a terminal, with its middle left out if it is too long to read.
fn shortened(text: &str) -> String {
    let length = text.chars().count();
    if length <= LONGEST_MESSAGE {
        return printable(text);
    }
    let part = |from| text.chars().skip(from).take(LONGEST_MESSAGE / 2).collect::<String>();
    printable(&format!("{}...{}", part(0), part(length - LONGEST_MESSAGE / 2)))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Error {}

/// Reading reports its own errors, with the file's name, so any that is left came from writing.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let mut converted = Self::new(format!("cannot write the output: {error}"));
        converted.0.unwritten = Some(error);
        converted
    }
}
