//! Match-ups for a spreadsheet.

use std::io::{self, Write};

use crate::render::{csv_cells, text_cell, write_csv};
use crate::study::matchup::duel::Score;
use crate::study::matchup::report::{MatchupReport, Pairing};

pub(crate) fn write(out: &mut impl Write, report: &MatchupReport) -> io::Result<()> {
    let header = ["kind", "against"].into_iter().chain(Score::HEADINGS).chain([
        "margin",
        "margin_low",
        "margin_high",
        "winner",
        "arena",
    ]);
    let row = |cell: &Pairing| {
        let mut row = vec![text_cell(&cell.kind), text_cell(&cell.against)];
        row.extend(cell.score.counts().map(|count| count.to_string()));
        row.extend(csv_cells(Some(cell.margin)));
        row.extend([
            text_cell(cell.winner.as_deref().unwrap_or_default()),
            report.arena.description.clone(),
        ]);
        row
    };
    write_csv(
        out,
        std::iter::once(header.map(String::from).collect()).chain(report.cells.iter().map(row)),
    )
}
