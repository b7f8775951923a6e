//! Match-ups for a terminal and for a spreadsheet.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::duel::Score;
use super::report::{Cell, MatchupReport};
use crate::batch::estimate_cells;
use crate::text::{self, Table, text_cell, thousands, write_csv};

impl Score {
    const HEADINGS: [&str; 5] = ["wins", "losses", "draws", "stalemates", "timeouts"];

    const fn counts(&self) -> [u64; 5] {
        [self.wins, self.losses, self.draws, self.stalemates, self.timeouts]
    }
}

pub(super) fn write_grid(
    out: &mut impl Write,
    report: &MatchupReport,
    colour: bool,
) -> io::Result<()> {
    writeln!(out, "Arena: {}.\n{}\n", report.arena.description, report.method())?;
    let mut grid = Table::new().words([""]).numbers(&report.kinds);
    for (kind, cells) in report.kinds.iter().zip(report.cells.chunks(report.kinds.len())) {
        grid.row(std::iter::once(text::Cell::from(kind)).chain(cells.iter().map(grid_cell)));
    }
    grid.write(out, colour)?;
    writeln!(
        out,
        "The share of its HP that the row's kind has left, less the column's. ~ is too close to call.\n"
    )?;

    let mut pairs = Table::new()
        .words(["kind", "against"])
        .numbers(Score::HEADINGS)
        .estimates(["HP margin"])
        .words(["ahead"]);
    for (row, cells) in report.cells.chunks(report.kinds.len()).enumerate() {
        for Cell { kind, against, score, margin, winner } in &cells[row..] {
            let names = [kind.clone(), against.clone()].into_iter();
            let [margin, interval] = margin.margin_cells();
            let verdict = [margin, interval, winner.clone().unwrap_or("-".to_owned())];
            pairs.row(names.chain(score.counts().map(thousands)).chain(verdict));
        }
    }
    pairs.write(out, colour)?;
    writeln!(
        out,
        "Brackets hold 95% intervals. A kind is ahead only if its interval leaves out even."
    )
}

fn grid_cell(cell: &Cell) -> text::Cell {
    let percent = cell.margin.value * 100.0;
    if cell.winner.is_none() {
        let text = match percent.round() as i64 {
            0 => "~0%".to_owned(),
            whole => format!("~{whole:+}%"),
        };
        return text::Cell::from(text).styled(Style::new().dimmed());
    }
    let style = if percent > 0.0 { AnsiColor::Green } else { AnsiColor::Red }.on_default();
    text::Cell::from(format!("{percent:+.0}%")).styled(if percent.abs() >= 50.0 {
        style.bold()
    } else {
        style
    })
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
