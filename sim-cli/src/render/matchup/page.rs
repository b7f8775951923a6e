//! Match-ups for a browser.

use super::tables::GRID_NOTE;
use crate::render::as_blocks;
use crate::render::html::{Block, Heat, HeatMap, Report};
use crate::study::matchup::{MatchupReport, Pairing};
use crate::words::printable;

pub(crate) fn of(report: &MatchupReport) -> Report {
    let heat_map = HeatMap {
        names: report.kinds.iter().map(|kind| printable(kind)).collect(),
        rows: report.rows().map(|cells| cells.iter().map(heat).collect()).collect(),
    };
    let mut blocks = as_blocks(report.summary());
    blocks.extend([Block::HeatMap(heat_map), Block::note(GRID_NOTE)]);
    blocks.extend(as_blocks(report.details()));
    Report { title: "Match-ups".to_owned(), blocks }
}

fn heat(cell: &Pairing) -> Heat {
    let (score, conclusion) = (cell.score.as_percentage(), cell.conclusion());
    let detail =
        printable(&format!("{} against {}: {score}, {conclusion}", cell.kind, cell.against));
    Heat { text: cell.in_brief(), detail, lead: cell.lead() }
}
