//! Match-ups for a browser.

use super::tables::{GRID_NOTE, PAIRS_NOTE};
use crate::render::html::{Block, Heat, HeatMap, Report};
use crate::render::on_one_line;
use crate::study::matchup::report::{MatchupReport, Pairing};
use crate::words::printable;

pub(crate) fn of(report: &MatchupReport) -> Report {
    let heat_map = HeatMap {
        names: report.kinds.iter().map(|kind| printable(kind)).collect(),
        rows: report.rows().map(|cells| cells.iter().map(heat).collect()).collect(),
    };
    let blocks = vec![
        Block::note(&report.arena_in_words()),
        Block::note(&report.method()),
        Block::HeatMap(heat_map),
        Block::note(GRID_NOTE),
        Block::heading("Each pair"),
        Block::Table(report.pair_table()),
        Block::note(PAIRS_NOTE),
    ];
    Report { title: "Match-ups".to_owned(), blocks }
}

fn heat(cell: &Pairing) -> Heat {
    let margin = on_one_line(cell.margin.margin_cells());
    let detail = printable(&format!("{} against {}: {margin}", cell.kind, cell.against));
    Heat { text: cell.in_brief(), detail, lead: cell.lead() }
}
