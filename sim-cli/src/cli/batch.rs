//! `sim batch`: many seeds of one scenario, with statistics.

use clap::Args;

use super::crew::Jobs;
use super::formats::{Format, Output};
use super::options::{BattleOptions, Context};
use crate::Error;
use crate::scenario::{Draft, Vary};
use crate::study::lineup::team_named;
use crate::study::sweep::Plan;

const EXAMPLES: &str = "\
Examples:
  sim batch skirmish --battles 10000
  sim batch sniper --vary sniper.power=2..12
  sim batch sniper --vary sniper.hp=10,20 --vary raiders.count=3..9 -o sweep.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    #[command(flatten)]
    battle: BattleOptions,
    /// How many battles to play, on seeds S, S+1, ...
    #[arg(long, value_name = "N", default_value_t = 1000)]
    battles: u64,
    /// Repeat the batch for each value of a kind's or a named group's key, such as
    /// sniper.power=4..12 (both ends included) or raiders.count=3,5,8
    #[arg(long, value_name = "NAME.KEY=VALUES")]
    vary: Vec<Vary>,
    /// The team whose score --vary follows [default: the one that the key belongs to, or else the
    /// first]
    #[arg(long, value_name = "T")]
    team: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output<Format>,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        if self.vary.is_empty() { self.one_batch(context) } else { self.sweep(context) }
    }

    fn one_batch(&self, context: Context<'_>) -> Result<(), Error> {
        let (source, scenario) = self.battle.load(context.kinds)?;
        self.team.as_deref().map(|team| team_named(&scenario, team)).transpose()?;
        let (batch, crew) =
            (self.battle.batch(scenario.seed, self.battles)?, self.jobs.crew(&context)?);
        self.output.present(context, [&source], || Ok(batch.play(&scenario, &crew)))
    }

    fn sweep(&self, context: Context<'_>) -> Result<(), Error> {
        let source = self.battle.source()?;
        let draft = Draft::read(&source, context.kinds)?;
        let plan = Plan::new(&draft, &self.vary, self.battle.lineup()?, self.team.as_deref())?;
        let (batch, crew) =
            (self.battle.batch(plan.seed, self.battles)?, self.jobs.crew(&context)?);
        self.output.present(context, [&source], || plan.play(batch, &crew))
    }
}
