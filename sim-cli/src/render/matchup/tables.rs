//! Match-ups as tables and sentences, which a terminal and a page both show.

use crate::render::{Cell, Table};
use crate::study::matchup::duel::Score;
use crate::study::matchup::report::{MatchupReport, Pairing};
use crate::words::thousands;

pub(crate) const GRID_NOTE: &str =
    "The share of its HP that the row's kind has left, less the column's. ~ is too close to call.";
pub(crate) const PAIRS_NOTE: &str =
    "Brackets hold 95% intervals. A kind is ahead only if its interval leaves out even.";

impl Score {
    pub(crate) const HEADINGS: [&str; 5] = ["wins", "losses", "draws", "stalemates", "timeouts"];

    pub(crate) const fn counts(&self) -> [u64; 5] {
        [self.wins, self.losses, self.draws, self.stalemates, self.timeouts]
    }
}

impl MatchupReport {
    pub(crate) fn arena_in_words(&self) -> String {
        format!("Arena: {}.", self.arena.description)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Pairing]> {
        self.cells.chunks(self.kinds.len())
    }

    /// Each pair, one way round.
    pub(crate) fn pair_table(&self) -> Table {
        let mut table = Table::new()
            .words(["kind", "against"])
            .numbers(Score::HEADINGS)
            .estimates(["HP margin"])
            .words(["ahead"]);
        for (row, cells) in self.rows().enumerate() {
            for Pairing { kind, against, score, margin, winner } in &cells[row..] {
                let mut cells = vec![Cell::from(kind), against.into()];
                cells.extend(score.counts().map(|count| thousands(count).into()));
                cells.extend(margin.margin_cells());
                cells.push(winner.as_deref().unwrap_or("-").into());
                table.row(cells);
            }
        }
        table
    }
}

impl Pairing {
    /// "+41%", or "~+3%" if it is too close to call.
    pub(crate) fn in_brief(&self) -> String {
        let percent = self.margin.value * 100.0;
        match (&self.winner, percent.round() as i64) {
            (Some(_), _) => format!("{percent:+.0}%"),
            (None, 0) => "~0%".to_owned(),
            (None, whole) => format!("~{whole:+}%"),
        }
    }

    /// The margin, if there is a winner.
    pub(crate) fn lead(&self) -> Option<f64> {
        self.winner.as_ref().map(|_| self.margin.value)
    }
}
