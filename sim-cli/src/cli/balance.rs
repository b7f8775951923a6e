//! `sim balance`: the value of a key that gives a team an even score.

use clap::Args;

use super::crew::Jobs;
use super::formats::{Format, Output};
use super::options::{BattleOptions, Context};
use crate::Error;
use crate::scenario::{Draft, Vary};
use crate::study::balance::{Plan, Tune};

const EXAMPLES: &str = "\
Examples:
  sim balance sniper --tune sniper.power=1..1000
  sim balance sniper --tune raiders.count=1..50 --team blue --target 80
  sim balance sniper --tune sniper.hp=1..200 --vary sniper.power=4..12 -o trade.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    /// The key to find a value for, and the range to look in, such as sniper.power=1..100
    #[arg(long, value_name = "NAME.KEY=LOW..HIGH")]
    tune: Tune,
    /// The team whose score counts [default: the one that the key belongs to, or else the first]
    #[arg(long, value_name = "T")]
    team: Option<String>,
    /// The score to aim for, in per cent. A win scores 100, a loss 0, and any other battle 50
    #[arg(long, value_name = "PERCENT", default_value = "50", value_parser = parse_target)]
    target: f64,
    /// Find a value for each value of another key, such as sniper.hp=10..30
    #[arg(long, value_name = "NAME.KEY=VALUES")]
    vary: Vec<Vary>,
    /// How many battles measure the answer. No value in the search gets more
    #[arg(long, value_name = "N", default_value_t = 2000)]
    battles: u64,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
    #[command(flatten)]
    battle: BattleOptions,
}

/// From a percentage to a share.
fn parse_target(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').parse::<f64>().ok();
    let percent = percent.filter(|percent| (1.0..100.0).contains(percent));
    percent.map(|it| it / 100.0).ok_or("write a percentage, at least 1 and below 100, such as 70")
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let (source, lineup) = (self.battle.source()?, self.battle.lineup()?);
        let draft = Draft::read(&source, context.kinds)?;
        let plan =
            Plan::new(&draft, (&self.tune, self.target), &self.vary, lineup, self.team.as_deref())?;
        let batch = self.battle.batch(plan.first.seed, self.battles)?;
        let (file, crew) = (self.battle.as_typed()?, self.jobs.crew(&context)?);
        if self.vary.is_empty() {
            self.output.present(context, [&source], || plan.solve(batch, &file, &crew))
        } else {
            self.output.present(context, [&source], || plan.solve_each(batch, &file, &crew))
        }
    }
}
