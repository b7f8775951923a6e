//! Match-ups for a terminal and for a spreadsheet.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::duel::Score;
use super::report::{Cell, MatchupReport};
use crate::batch::estimate_cells;
use crate::text::{self, Table, text_cell, thousands, write_csv};

pub(super) const GRID_NOTE: &str =
    "The share of its HP that the row's kind has left, less the column's. ~ is too close to call.";
pub(super) const PAIRS_NOTE: &str =
    "Brackets hold 95% intervals. A kind is ahead only if its interval leaves out even.";

impl Score {
    const HEADINGS: [&str; 5] = ["wins", "losses", "draws", "stalemates", "timeouts"];

    const fn counts(&self) -> [u64; 5] {
        [self.wins, self.losses, self.draws, self.stalemates, self.timeouts]
    }
}

impl MatchupReport {
    pub(super) fn arena_in_words(&self) -> String {
        format!("Arena: {}.", self.arena.description)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.kinds.len())
    }

    /// Each pair, one way round.
    pub(super) fn pair_table(&self) -> Table {
        let mut table = Table::new()
            .words(["kind", "against"])
            .numbers(Score::HEADINGS)
            .estimates(["HP margin"])
            .words(["ahead"]);
        for (row, cells) in self.rows().enumerate() {
            for Cell { kind, against, score, margin, winner } in &cells[row..] {
                let mut cells = vec![text::Cell::from(kind), against.into()];
                cells.extend(score.counts().map(|count| thousands(count).into()));
                cells.extend(margin.margin_cells());
                cells.push(winner.as_deref().unwrap_or("-").into());
                table.row(cells);
            }
        }
        table
    }
}

impl Cell {
    /// "+41%", or "~+3%" if it is too close to call.
    pub(super) fn in_brief(&self) -> String {
        let percent = self.margin.value * 100.0;
        match (&self.winner, percent.round() as i64) {
            (Some(_), _) => format!("{percent:+.0}%"),
            (None, 0) => "~0%".to_owned(),
            (None, whole) => format!("~{whole:+}%"),
        }
    }

    /// The margin, if there is a winner.
    pub(super) fn lead(&self) -> Option<f64> {
        self.winner.as_ref().map(|_| self.margin.value)
    }
}

pub(super) fn write_grid(
    out: &mut impl Write,
    report: &MatchupReport,
    colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", report.arena_in_words(), report.method())?;
    let mut grid = Table::new().words([""]).numbers(&report.kinds);
    for (kind, cells) in report.kinds.iter().zip(report.rows()) {
        grid.row(std::iter::once(text::Cell::from(kind)).chain(cells.iter().map(grid_cell)));
    }
    grid.write(out, colour)?;
    writeln!(out, "{GRID_NOTE}\n")?;
    report.pair_table().write(out, colour)?;
    writeln!(out, "{PAIRS_NOTE}")
}

fn grid_cell(cell: &Cell) -> text::Cell {
    let style = cell.lead().map_or(Style::new().dimmed(), |lead| {
        let style = if lead > 0.0 { AnsiColor::Green } else { AnsiColor::Red }.on_default();
        if lead.abs() >= 0.5 { style.bold() } else { style }
    });
    text::Cell::from(cell.in_brief()).styled(style)
}

pub(super) fn write_rows(out: &mut impl Write, report: &MatchupReport) -> io::Result<()> {
    let header = ["kind", "against"].into_iter().chain(Score::HEADINGS).chain([
        "margin",
        "margin_low",
        "margin_high",
        "winner",
        "arena",
    ]);
    let row = |cell: &Cell| {
        let mut row = vec![text_cell(&cell.kind), text_cell(&cell.against)];
        row.extend(cell.score.counts().map(|count| count.to_string()));
        row.extend(estimate_cells(Some(cell.margin)));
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
