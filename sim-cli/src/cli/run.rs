//! `sim run`: one battle, in one of several formats.

use clap::{Args, ValueEnum};
use sim_core::SimulationManager;

use super::formats::{Medium, Output, WriteAs};
use super::options::{BattleOptions, Context};
use super::pasted::{DumpOptions, write_remarks};
use super::progress::Progress;
use crate::render::run::{jsonl, report};
use crate::render::{Out, replay};
use crate::scenario::dump;
use crate::scenario::dump::Certainty;
use crate::story::{Narrator, Until};
use crate::{Error, Scenario};

const EXAMPLES: &str = "\
Examples:
  sim run first-contact
  sim run skirmish --seed 3 -o replay.html
  sim run grader-report.txt --frames 5 --format classic";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Command {
    #[command(flatten)]
    battle: BattleOptions,
    #[command(flatten)]
    dump: DumpOptions,
    /// Play exactly this many frames, decided or not
    #[arg(long, value_name = "N", conflicts_with = "max_frames")]
    frames: Option<u64>,
    #[command(flatten)]
    output: Output<Format>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// The opening, what happened, and how it ended
    #[default]
    Report,
    /// Every frame, as the course's visualizer prints it
    Classic,
    /// A line of JSON for each frame
    Jsonl,
    /// A replay for a browser, in one file
    Html,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<(), Error> {
        let certainty = self.frames.map_or(Certainty::ToTheEnd, Certainty::ToFrame);
        let (source, scenario, remarks) = self.dump.load(&self.battle, context.kinds, certainty)?;
        let until = self
            .frames
            .map_or(Until::TheEnd { max_frames: self.battle.limit.max_frames }, Until::Frame);
        let progress = context.progress.clone();
        self.output.present(context, [&source], || {
            Ok(Telling { scenario: &scenario, remarks, until, progress })
        })
    }
}

/// A battle that is played as it is written.
struct Telling<'a> {
    scenario: &'a Scenario,
    remarks: Vec<String>,
    until: Until,
    progress: Progress,
}

impl WriteAs<Format> for Telling<'_> {
    fn write_as(self, format: Format, out: &mut Out<'_>, medium: Medium) -> Result<(), Error> {
        let Self { scenario, remarks, until, progress } = self;
        let on_frame = |frame| progress.reach_frame(frame);
        let battle = scenario.battle(scenario.seed);
        match format {
            Format::Report => {
                report::write(out, scenario, battle, until, medium.colour, &on_frame)?;
                Ok(write_remarks(out, &remarks)?)
            }
            Format::Classic => write_classic(out, scenario, battle, until, &on_frame),
            Format::Jsonl => Ok(jsonl::write(out, scenario, battle, until, &on_frame)?),
            Format::Html => replay::write(out, scenario, battle, until, &on_frame),
        }
    }
}

fn write_classic(
    out: &mut Out<'_>,
    scenario: &Scenario,
    mut battle: SimulationManager,
    until: Until,
    on_frame: &dyn Fn(u64),
) -> Result<(), Error> {
    dump::check_fits(&battle).map_err(|error| error.help("use --format report, jsonl or html"))?;
    let narrator = Narrator::new(scenario, &battle);
    dump::write_frame(out, &battle, narrator.arrived(&battle))?;
    while !until.is_reached(&battle) {
        battle.update();
        on_frame(battle.frame());
        dump::write_frame(out, &battle, narrator.arrived(&battle))?;
    }
    Ok(())
}
