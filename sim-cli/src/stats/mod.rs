//! Playing many battles and measuring them, for `batch` and `matchup`.

mod cells;
mod crew;
mod intervals;
mod player;
mod tally;
mod wounds;

use clap::ValueEnum;

pub(crate) use cells::{csv_cells, on_one_line};
pub(crate) use crew::{Crew, Jobs, Seeds};
pub(crate) use intervals::{Estimate, Mean, Ratio};
pub(crate) use player::{BattleResult, MILLION, Player};
pub(crate) use tally::Counts;

/// The formats of statistics.
#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    /// Tables for a terminal
    #[default]
    Report,
    /// For a spreadsheet
    Csv,
    /// For a program
    Json,
    /// A page with charts, in one file
    Html,
}
