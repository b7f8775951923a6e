//! `sim price`: what each kind should cost.

use clap::Args;
use sim_core::Board;

use super::arena::{GroundOptions, HEADING, parse_board};
use super::crew::Jobs;
use super::formats::{Format, Output};
use super::options::Context;
use super::roster::RosterOptions;
use crate::Error;
use crate::study::price::Plan;

const EXAMPLES: &str = "\
Examples:
  sim price marine tank wraith turret
  sim price --scenario roster.toml -o prices.html
  sim price --scenario roster.toml --count 20";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    #[command(flatten)]
    roster: RosterOptions,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
    /// How many of the dearest kind make an army
    #[arg(help_heading = HEADING, long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=100))]
    count: u32,
    /// The board. Each side starts anywhere in its own half [default: grown to fit]
    #[arg(help_heading = HEADING, long, value_name = "WxH", value_parser = parse_board)]
    board: Option<Board>,
    #[command(flatten)]
    ground: GroundOptions,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let roster = self.roster.load(context.kinds)?;
        let plan = Plan {
            roster: &roster.scenario,
            entrants: &roster.entrants,
            count: self.count,
            wishes: self.ground.on(self.board),
            batch: roster.batch,
        };
        let crew = self.jobs.crew(&context)?;
        self.output.present(context, &roster.source, || plan.solve(&roster.file, &crew))
    }
}
