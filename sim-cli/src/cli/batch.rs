//! `sim batch`: many seeds of one scenario, with statistics.

use clap::Args;

use super::crew::{Crew, Jobs, Seeds};
use super::formats::{Format, Output};
use super::options::{BattleOptions, Context};
use crate::study::Player;
use crate::study::batch::report::BatchReport;
use crate::study::batch::sweep::Sweep;
use crate::study::batch::totals::Totals;
use crate::study::batch::vary::Vary;
use crate::{Error, Scenario};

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
        let seeds = Seeds::new(scenario.seed, self.battles)?;
        self.output.present(context, [&source], || {
            Ok(self.play(&scenario, seeds, &Crew::new(self.jobs, seeds, 1)?))
        })
    }

    fn sweep(&self, context: Context<'_>) -> Result<(), Error> {
        let (source, kinds) = (self.battle.source()?, context.kinds);
        let draft = crate::scenario::Draft::read(&source, kinds)?;
        let grid = draft.grid(&self.vary)?;
        let (settings, scenario_for) = (&grid.settings, |setting: &[_]| grid.scenario(setting));
        let first_seed = scenario_for(&settings[0])?.seed;
        let seeds = Seeds::new(self.battle.seed.unwrap_or(first_seed), self.battles)?;
        self.output.present(context, [&source], || {
            let crew = Crew::new(self.jobs, seeds, settings.len())?;
            let play = |setting: &Vec<_>| Ok(self.play(&scenario_for(setting)?, seeds, &crew));
            let reports = settings.iter().map(play).collect::<Result<_, Error>>()?;
            Ok(Sweep::new(&self.vary, settings, reports))
        })
    }

    fn play(&self, scenario: &Scenario, seeds: Seeds, crew: &Crew) -> BatchReport {
        let max_frames = self.battle.limit.max_frames;
        let shares = crew.share(
            seeds,
            || (Player::new(scenario, max_frames), Totals::new(scenario)),
            |(player, totals), seed| totals.add(seed, &player.play(seed)),
        );
        let totals =
            shares.into_iter().fold(Totals::new(scenario), |sum, (_, share)| sum.merge(share));
        BatchReport::new(scenario, seeds, max_frames, &totals)
    }
}
