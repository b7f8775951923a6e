//! `sim check`: is each frame in a pasted dump right, and if not, why not?

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::options::{Context, Destination, FrameLimit};
use crate::scenario::dump;
use crate::scenario::dump::Block;
use crate::scenario::input::Problem;
use crate::story::Narrator;
use crate::story::check::compare::differences;
use crate::story::check::history::History;
use crate::words::counted;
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
        let blocks = self.blocks_to_check(&source).map_err(|problem| source.error(problem))?;
        let scenario = Scenario::read(start.as_ref().unwrap_or(&source), context.kinds)?;
        let mut battle = scenario.battle(self.seed.unwrap_or(scenario.seed));
        dump::check_fits(&battle)
            .map_err(|error| error.help("give the --scenario that the dump is of"))?;
        let narrator = Narrator::new(&scenario, &battle).with_dump_ids();

        // Blocks may come in any order, but the battle is played only once.
        let mut in_frame_order: Vec<_> = blocks.iter().enumerate().collect();
        in_frame_order.sort_by_key(|(_, block)| block.frame);
        let (mut history, mut verdicts) = (History::default(), BTreeMap::new());
        for (place, block) in in_frame_order {
            while battle.frame() < block.frame {
                battle.update_with(&mut history);
            }
            verdicts.insert(place, differences(block, &battle, &narrator));
        }

        let wrong = verdicts.values().filter(|differences| !differences.is_empty()).count();
        self.destination.write(context, start.iter().chain([&source]), |out, _| {
            let (mut line, mut counted_to) = (1, 0);
            for (block, differences) in blocks.iter().zip(verdicts.values()) {
                line += source.text()[counted_to..block.span.start].matches('\n').count();
                counted_to = block.span.start;
                let verdict = if differences.is_empty() { "right" } else { "wrong" };
                writeln!(out, "Frame {} (line {line}) is {verdict}.", block.frame)?;
                for difference in differences {
                    writeln!(out, "  {}", difference.text)?;
                    if let Some(unit) = difference.unit {
                        history.write(out, unit, block.frame, &narrator)?;
                    }
                }
            }
            if self.scenario.is_none() && wrong > 1 && wrong == blocks.len() {
                writeln!(out, "A dump says nothing of teams or `advance`. If this battle has them, give --scenario.")?;
            }
            match blocks.len() {
                0 => writeln!(out, "There is only frame 0, so there is nothing to compare. `sim run --format classic` prints the right frames.")?,
                all => writeln!(out, "{} checked: {} right, {wrong} wrong.", counted(all as u64, "block"), all - wrong)?,
            }
            Ok(if wrong == 0 { Status::Done } else { Status::Differs })
        })
    }

    fn blocks_to_check(&self, source: &Source) -> Result<Vec<Block>, Problem> {
        let mut dump = dump::parse(source.text())?;
        if dump.blocks.is_empty() {
            return Err(Problem::at(None, "there is no `Frame:` block in it").help("paste frames as the visualizer prints them; `sim run first-contact --format classic` shows how they look"));
        }
        if let Some(late) = dump.blocks.iter().find(|block| block.frame > self.limit.max_frames) {
            let message = format!("this frame is past the limit of {}", self.limit.max_frames);
            return Err(Problem::at(late.span.clone(), message).help("raise --max-frames"));
        }
        if self.scenario.is_none() {
            let help = "paste that block too, or give --scenario";
            dump.blocks.remove(dump.start().map_err(|problem| problem.help(help))?);
        }
        Ok(dump.blocks)
    }
}
