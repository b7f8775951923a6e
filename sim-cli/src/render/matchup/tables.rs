//! Match-ups as tables and sentences, which a terminal and a page both show.

use anstyle::{AnsiColor, Style};

use crate::render::batch::tables::frame_limit_note;
use crate::render::{Cell, Part, Table};
use crate::study::matchup::{MatchupReport, Pairing, Verdict};
use crate::study::{EVEN, figure, percent, rounded};
use crate::words::{listed, thousands};

pub(super) const GRID_NOTE: &str = "The row's score against the column: 1 for a win, 0 for a loss, and otherwise a half. ~ is too close to call, * is mostly stalls, and - is no fight.";
const PAIRS_NOTE: &str = "Brackets hold 95% intervals. A kind is ahead only if the interval of its score leaves out even, and it can hurt the other.";

impl MatchupReport {
    /// What it found, and how.
    pub(super) fn summary(&self) -> Vec<Part> {
        let mut parts = vec![
            Part::Finding(self.headline.clone()),
            Part::Note(format!("Arena: {}.", self.arena.ground.description)),
        ];
        if self.arena.budget.is_some() {
            let armies = self.kinds.iter().zip(&self.units);
            let armies = armies.map(|(kind, &units)| {
                format!("{} {kind}", figure(units, if units.fract() == 0.0 { 0 } else { 2 }))
            });
            parts.push(Part::Note(format!(
                "That buys {}; a fraction is one more unit in that share of the seeds. Who wins depends on the arena.",
                listed(armies, usize::MAX)
            )));
        }
        parts.push(Part::Note(self.method()));
        parts
    }

    /// The table of pairs, and what follows it.
    pub(super) fn details(&self) -> Vec<Part> {
        let mut parts =
            vec![Part::Table("Each pair", self.pair_table()), Part::Note(PAIRS_NOTE.into())];
        parts.extend(frame_limit_note(self.pairs().map(|it| it.timeouts).sum(), self.max_frames));
        parts.push(Part::Code("To watch the most one-sided pair:".into(), self.command.clone()));
        parts
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Pairing]> {
        self.cells.chunks(self.kinds.len())
    }

    /// Each pair, one way round.
    fn pairs(&self) -> impl Iterator<Item = &Pairing> {
        self.rows().enumerate().flat_map(|(row, cells)| &cells[row..])
    }

    pub(super) fn grid(&self) -> Table {
        let mut grid = Table::new().words([""]).numbers(&self.kinds);
        for (kind, cells) in self.kinds.iter().zip(self.rows()) {
            grid.row([Cell::from(kind)].into_iter().chain(cells.iter().map(Pairing::cell)));
        }
        grid
    }

    fn pair_table(&self) -> Table {
        let mut table =
            (Table::new().words(["kind", "against"]).naming_rows().numbers(Pairing::HEADINGS))
                .estimates(["score", "HP margin"])
                .words(["verdict"]);
        for pair in self.pairs() {
            let mut cells = vec![Cell::from(&pair.kind), Cell::from(&pair.against)];
            cells.extend(pair.counts().map(|count| thousands(count).into()));
            cells.extend(
                pair.score.percentage_cells().into_iter().chain(pair.margin.margin_cells()),
            );
            cells.push(pair.conclusion().into());
            table.row(cells);
        }
        table
    }
}

impl Pairing {
    pub(super) const HEADINGS: [&str; 5] = ["wins", "losses", "draws", "stalemates", "timeouts"];

    pub(super) const fn counts(&self) -> [u64; 5] {
        [self.wins, self.losses, self.draws, self.stalemates, self.timeouts]
    }

    /// "71%", with the marks of [`GRID_NOTE`].
    pub(super) fn in_brief(&self) -> String {
        let mark = match self.verdict {
            Verdict::CannotFight | Verdict::Outlasted => return "-".to_owned(),
            _ if self.stalling.is_some() => "*",
            Verdict::TooClose => "~",
            _ => return format!("{}%", percent(self.score.value, 0)),
        };
        // The mark says that 50 is not meant exactly.
        format!("{mark}{}%", rounded(self.score.value * 100.0, 0, &[0.0, 100.0]))
    }

    /// From -1 to 1, if there is a winner.
    pub(super) fn lead(&self) -> Option<f64> {
        self.winner.as_ref().map(|_| 2.0 * (self.score.value - EVEN))
    }

    fn cell(&self) -> Cell {
        let style = self.lead().map_or(Style::new().dimmed(), |lead| {
            let style = if lead > 0.0 { AnsiColor::Green } else { AnsiColor::Red }.on_default();
            if lead.abs() >= 0.5 { style.bold() } else { style }
        });
        Cell::from(self.in_brief()).styled(style)
    }
}
