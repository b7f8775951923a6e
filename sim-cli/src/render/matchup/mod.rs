//! A match-up, in each format.

mod csv;
mod page;
mod tables;

use std::io;

use super::html::Report;
use super::{Findings, Out, Part};
use crate::study::matchup::MatchupReport;

impl Findings for MatchupReport {
    fn outline(&self) -> Vec<Part> {
        let grid = [Part::Table("Scores", self.grid()), Part::Note(tables::GRID_NOTE.into())];
        self.summary().into_iter().chain(grid).chain(self.details()).collect()
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write(out, self)
    }

    fn page(&self) -> Report {
        page::of(self)
    }
}
