//! A batch or a sweep, in each format.

mod csv;
mod page;
mod tables;
mod terminal;

use std::io;

use super::html::Report;
use super::{Findings, Out};
use crate::study::batch::report::BatchReport;
use crate::study::batch::sweep::Sweep;

impl Findings for BatchReport {
    fn write_text(&self, out: &mut Out<'_>, colour: bool) -> io::Result<()> {
        terminal::write_batch(out, self, colour)
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write_batch(out, self)
    }

    fn page(&self) -> Report {
        page::of_batch(self)
    }
}

impl Findings for Sweep {
    fn write_text(&self, out: &mut Out<'_>, colour: bool) -> io::Result<()> {
        terminal::write_sweep(out, self, colour)
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write_sweep(out, self)
    }

    fn page(&self) -> Report {
        page::of_sweep(self)
    }
}
