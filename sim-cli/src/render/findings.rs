//! What a study found, in the shapes that its formats need.

use std::io;

use serde::Serialize;

use super::Out;
use super::html::Report;

/// The result of a study. Its JSON is what it serializes to.
pub(crate) trait Findings: Serialize {
    /// Words and tables for a terminal.
    fn write_text(&self, out: &mut Out<'_>, colour: bool) -> io::Result<()>;

    /// Rows for a spreadsheet.
    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()>;

    /// A page with charts.
    fn page(&self) -> Report;
}
