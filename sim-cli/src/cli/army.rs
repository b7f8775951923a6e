//! `sim army`: what a team should buy.

use clap::Args;

use super::crew::Jobs;
use super::formats::{Format, Output};
use super::options::{BattleOptions, Context};
use super::roster::{entrants, kinds_of};
use crate::Error;
use crate::study::army::Plan;

const EXAMPLES: &str = "\
Examples:
  sim army ambush.toml --team blue --budget 1000
  sim army ambush.toml --team blue --budget 1000 --kinds marine,zealot -o army.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    /// The team whose groups the army replaces
    #[arg(long, value_name = "T")]
    team: String,
    /// What it may spend, by each kind's `cost`
    #[arg(long, value_name = "B")]
    budget: u64,
    /// What it may buy [default: every kind that has a cost]
    #[arg(long, value_name = "KIND,...", value_delimiter = ',')]
    kinds: Vec<String>,
    /// How many battles measure each of the best armies, after the search
    #[arg(long, value_name = "N", default_value_t = 500)]
    battles: u64,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
    #[command(flatten)]
    battle: BattleOptions,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let (source, scenario) = self.battle.load(context.kinds)?;
        let for_sale =
            scenario.kinds().kinds().iter().filter(|kind| kind.cost().is_some_and(|it| it > 0));
        let mut usual: Vec<_> = for_sale.map(|kind| kind.id()).collect();
        if usual.is_empty() {
            // So that the error names one of its own kinds.
            usual = kinds_of(&scenario);
        }
        let kinds = entrants(scenario.kinds(), &self.kinds, usual)?;
        let plan = Plan::new(&scenario, &self.team, &kinds, self.budget)?;
        let (batch, crew) =
            (self.battle.batch(scenario.seed, self.battles)?, self.jobs.crew(&context)?);
        let file = self.battle.as_typed()?;
        self.output.present(context, [&source], || plan.solve(batch, &file, &crew))
    }
}
