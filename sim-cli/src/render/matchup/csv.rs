//! Match-ups for a spreadsheet.

use std::io::{self, Write};

use crate::render::{csv_cells, csv_headings, text_cell, write_csv};
use crate::study::matchup::{MatchupReport, Pairing};

pub(crate) fn write(out: &mut impl Write, report: &MatchupReport) -> io::Result<()> {
    let mut header = ["kind", "against"].map(String::from).to_vec();
    header.extend(Pairing::HEADINGS.map(String::from).into_iter().chain(csv_headings("margin")));
    header.extend(["winner", "arena"].map(String::from).into_iter().chain(csv_headings("score")));
    header.push("verdict".to_owned());
    let row = |cell: &Pairing| {
        let mut row = vec![text_cell(&cell.kind), text_cell(&cell.against)];
        row.extend(cell.counts().map(|count| count.to_string()));
        row.extend(csv_cells(Some(cell.margin)));
        row.push(text_cell(cell.winner.as_deref().unwrap_or_default()));
        row.push(report.arena.ground.description.clone());
        row.extend(csv_cells(Some(cell.score)));
        row.push(text_cell(&cell.conclusion()));
        row
    };
    write_csv(out, [header].into_iter().chain(report.cells.iter().map(row)))
}
