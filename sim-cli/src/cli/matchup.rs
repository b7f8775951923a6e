//! `sim matchup`: every kind against every other.

use clap::Args;
use sim_core::Board;

use super::arena::{GroundOptions, HEADING, parse_board};
use super::crew::Jobs;
use super::formats::{Format, Output};
use super::options::Context;
use super::roster::RosterOptions;
use crate::Error;
use crate::scenario::limits;
use crate::study::matchup::{Plan, Size};

const EXAMPLES: &str = "\
Examples:
  sim matchup
  sim matchup marine tank wraith --count 1 --advance none
  sim matchup sniper marine tank --scenario sniper -o matchup.html
  sim matchup --scenario roster.toml --budget 1000";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    #[command(flatten)]
    roster: RosterOptions,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
    /// How many units a side
    #[arg(help_heading = HEADING, long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::UNITS / 2)))]
    count: u32,
    /// Field what this buys, by each kind's `cost`, in place of equal numbers
    #[arg(help_heading = HEADING, long, value_name = "B", conflicts_with = "count")]
    budget: Option<u64>,
    /// The board. Each side starts anywhere in its own half [default: 16x8, or with --budget, grown
    /// to fit]
    #[arg(help_heading = HEADING, long, value_name = "WxH", value_parser = parse_board)]
    board: Option<Board>,
    #[command(flatten)]
    ground: GroundOptions,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let roster = self.roster.load(context.kinds)?;
        let size = self.budget.map_or(Size::Count(self.count), Size::Budget);
        let plan = Plan::new(&roster.scenario, &roster.entrants, size, self.ground.on(self.board))?;
        let crew = self.jobs.crew(&context)?;
        self.output
            .present(context, &roster.source, || Ok(plan.play(roster.batch, &roster.file, &crew)))
    }
}
