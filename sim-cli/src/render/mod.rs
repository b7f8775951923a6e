//! Results as text, tables, CSV and pages.

pub(crate) mod batch;
mod cells;
pub(crate) mod check;
mod findings;
pub(crate) mod html;
mod hue;
pub(crate) mod kinds;
pub(crate) mod matchup;
pub(crate) mod replay;
pub(crate) mod run;
mod spreadsheet;
mod table;

use std::io::{BufWriter, Write};

pub(crate) use cells::{csv_cells, on_one_line};
pub(crate) use findings::Findings;
pub(crate) use hue::{Hue, hues_for};
pub(crate) use spreadsheet::{text_cell, write_csv};
pub(crate) use table::{Bar, Cell, Table};

/// A buffered stream of results.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;
