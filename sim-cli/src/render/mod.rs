//! Results as text, tables, CSV and pages.

mod army;
mod balance;
pub(crate) mod batch;
mod cells;
pub(crate) mod check;
mod findings;
pub(crate) mod html;
mod hue;
pub(crate) mod kinds;
pub(crate) mod matchup;
mod outline;
mod price;
pub(crate) mod replay;
pub(crate) mod run;
mod settings;
mod spreadsheet;
mod table;

use std::io::{BufWriter, Write};

pub(crate) use cells::{choice_cell, csv_cells, csv_headings, or_dash};
pub(crate) use findings::Findings;
pub(crate) use hue::{Hue, hues_for};
pub(crate) use outline::{Part, as_blocks, write_outline};
pub(crate) use spreadsheet::{text_cell, write_csv};
pub(crate) use table::{Bar, Cell, Table};

/// A buffered stream of results.
pub(crate) type Out<'a> = BufWriter<&'a mut dyn Write>;
