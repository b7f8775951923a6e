//! `sim check`: is each frame in a pasted dump right, and if not, why not?

use std::path::{Path, PathBuf};

use clap::Args;

use super::options::{Context, Destination, FrameLimit};
use crate::render::check::CheckReport;
use crate::scenario::dump;
use crate::story::check::Examination;
use crate::words::shell_word;
use crate::{Error, InputFormat, Scenario, Source, Status};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  sim check grader-report.txt\n  java Program | sim check - --scenario first-contact"
)]
pub(crate) struct Command {
    /// A grader's report or a program's output, as pasted, or - for standard input
    dump: PathBuf,
    /// Start from this scenario instead of the dump's frame 0
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    limit: FrameLimit,
    #[command(flatten)]
    destination: Destination,
}

impl Command {
    pub(crate) fn execute(self, context: Context<'_>) -> Result<Status, Error> {
        let source = Source::open(&self.dump, Some(InputFormat::Dump))?;
        let start = self.scenario.as_deref().map(|path| Source::open(path, None)).transpose()?;
        let mut given = start.as_ref().map(|it| Scenario::read(it, context.kinds)).transpose()?;
        if let Some(scenario) = &mut given {
            scenario.seed = self.seed.unwrap_or(scenario.seed);
            dump::check_fits(&scenario.battle(scenario.seed))
                .map_err(|error| error.help("give the --scenario that the dump is of"))?;
        }
        let examination =
            Examination::of(&source, given.as_ref(), context.kinds, self.limit.max_frames)?;
        let obstacle = examination.first_obstacle().map(|problem| source.error(problem.clone()));
        let (judged, wrong) = examination.score();
        if judged == 0
            && let Some(error) = obstacle
        {
            return Err(error);
        }

        let report = CheckReport::new(
            &examination,
            source.text(),
            self.dump_argument(),
            self.scenario_argument(),
        );
        let inputs = start.iter().chain([&source]);
        match self.destination.write(context, inputs, |out, _| Ok(report.write(out)?)) {
            // The verdict stands whether or not anyone reads to the end.
            Err(error) if !error.is_closed_pipe() => Err(error),
            _ if wrong > 0 => Ok(Status::Differs),
            _ => obstacle.map_or(Ok(Status::Done), Err),
        }
    }

    /// The dump, as `sim explain` would have to be told of it.
    fn dump_argument(&self) -> String {
        let is_known = self.dump.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        quoted(&self.dump) + if is_known { "" } else { " --input-format dump" }
    }

    fn scenario_argument(&self) -> String {
        let seed = self.seed.map(|seed| format!(" --seed {seed}"));
        self.scenario.as_deref().map(quoted).unwrap_or_default() + &seed.unwrap_or_default()
    }
}

fn quoted(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
