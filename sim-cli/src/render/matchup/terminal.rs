//! Match-ups for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::tables::{GRID_NOTE, PAIRS_NOTE};
use crate::render::{Cell, Table};
use crate::study::matchup::report::{MatchupReport, Pairing};

pub(crate) fn write(out: &mut impl Write, report: &MatchupReport, colour: bool) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", report.arena_in_words(), report.method())?;
    let mut grid = Table::new().words([""]).numbers(&report.kinds);
    for (kind, cells) in report.kinds.iter().zip(report.rows()) {
        grid.row(std::iter::once(Cell::from(kind)).chain(cells.iter().map(grid_cell)));
    }
    grid.write(out, colour)?;
    writeln!(out, "{GRID_NOTE}\n")?;
    report.pair_table().write(out, colour)?;
    writeln!(out, "{PAIRS_NOTE}")
}

fn grid_cell(cell: &Pairing) -> Cell {
    let style = cell.lead().map_or(Style::new().dimmed(), |lead| {
        let style = if lead > 0.0 { AnsiColor::Green } else { AnsiColor::Red }.on_default();
        if lead.abs() >= 0.5 { style.bold() } else { style }
    });
    Cell::from(cell.in_brief()).styled(style)
}
