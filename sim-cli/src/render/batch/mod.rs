//! A batch or a sweep, in each format.

mod csv;
mod page;
pub(super) mod tables;

use std::io;

use super::html::Report;
use super::{Findings, Out, Part};
use crate::study::BatchReport;
use crate::study::sweep::Sweep;

impl Findings for BatchReport {
    fn outline(&self) -> Vec<Part> {
        self.parts()
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write_batch(out, self)
    }

    fn page(&self) -> Report {
        page::of_batch(self)
    }
}

impl Findings for Sweep {
    fn outline(&self) -> Vec<Part> {
        self.summary().into_iter().chain(self.details()).collect()
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write_sweep(out, self)
    }

    fn page(&self) -> Report {
        page::of_sweep(self)
    }
}
