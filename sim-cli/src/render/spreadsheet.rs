//! CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

use crate::words::printable;

/// A user's text as a cell. An apostrophe goes before any that a spreadsheet would run as a formula.
pub(crate) fn text_cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}

pub(crate) fn write_csv(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.write_record(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => io::Error::other(error),
        })?;
    }
    writer.flush()
}
