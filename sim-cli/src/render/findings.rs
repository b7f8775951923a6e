//! What a study found, in the shapes that its formats need.

use std::io;

use serde::Serialize;

use super::html::Report;
use super::{Out, Part};

/// The result of a study. Its JSON is what it serializes to.
pub(crate) trait Findings: Serialize {
    /// Its sentences and tables, for a terminal.
    fn outline(&self) -> Vec<Part>;

    /// Rows for a spreadsheet.
    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()>;

    /// A page with charts.
    fn page(&self) -> Report;
}
