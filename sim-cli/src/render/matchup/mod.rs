//! A match-up, in each format.

mod csv;
mod page;
mod tables;
mod terminal;

use std::io;

use super::html::Report;
use super::{Findings, Out};
use crate::study::matchup::report::MatchupReport;

impl Findings for MatchupReport {
    fn write_text(&self, out: &mut Out<'_>, colour: bool) -> io::Result<()> {
        terminal::write(out, self, colour)
    }

    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        csv::write(out, self)
    }

    fn page(&self) -> Report {
        page::of(self)
    }
}
