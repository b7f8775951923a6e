//! Match-ups for a browser.

use super::tables::GRID_NOTE;
use crate::render::as_blocks;
use crate::render::html::{Axis, Block, Heat, HeatMap, Report, Tone};
use crate::study::matchup::{MatchupReport, Pairing, Verdict};

pub(crate) fn of(report: &MatchupReport) -> Report {
    let heat_map = HeatMap {
        rows: Axis::of_words("kind", &report.kinds),
        columns: Axis::of_words("against", &report.kinds),
        cells: report.rows().map(|cells| cells.iter().map(heat).collect()).collect(),
        legend: vec![
            (Tone::Ahead, "the row is ahead".into()),
            (Tone::Behind, "the column is ahead".into()),
            (Tone::Open, "neither".into()),
            (Tone::Void, "no real fight".into()),
        ],
        has_fair_line: false,
    };
    let mut blocks = as_blocks(report.summary());
    blocks.extend([Block::HeatMap(heat_map), Block::Note(GRID_NOTE.into())]);
    blocks.extend(as_blocks(report.details()));
    Report { title: "Match-ups".into(), blocks }
}

fn heat(cell: &Pairing) -> Heat {
    let (score, conclusion) = (cell.score.as_percentage(), cell.conclusion());
    Heat {
        text: cell.in_brief().into(),
        detail: format!("{} against {}: {score}, {conclusion}", cell.kind, cell.against).into(),
        tone: match cell.verdict {
            Verdict::Ahead => Tone::Ahead,
            Verdict::Behind => Tone::Behind,
            Verdict::Even | Verdict::TooClose => Tone::Open,
            Verdict::Stalls | Verdict::CannotFight | Verdict::Outlasted => Tone::Void,
        },
        strength: cell.lead().map_or(0.0, f64::abs),
    }
}
