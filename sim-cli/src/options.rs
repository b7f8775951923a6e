//! What several commands have in common.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sim_units::Registry;

use crate::output::{self, Out};
use crate::{Error, InputFormat, Scenario, Source};

/// What a command is given to work with.
pub(crate) struct Context<'a> {
    pub(crate) kinds: &'a Registry,
    pub(crate) stdout: &'a mut dyn Write,
    /// Whether `stdout` may be coloured.
    pub(crate) colour: bool,
    /// Whether `stdout` is this process's terminal.
    pub(crate) is_terminal: bool,
}

/// Which battle to play.
#[derive(Args)]
pub(crate) struct BattleOptions {
    /// A .toml, .json or .txt file, the name of a built-in scenario, or - for standard input
    scenario: PathBuf,
    /// How the scenario is written [default: by its extension, or else toml]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<InputFormat>,
    /// Use this seed instead of the scenario's
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) limit: FrameLimit,
}

impl BattleOptions {
    pub(crate) fn source(&self) -> Result<Source, Error> {
        Source::open(&self.scenario, self.input_format)
    }

    /// The scenario, with the seed that is to be played.
    pub(crate) fn load(&self, kinds: &Registry) -> Result<(Source, Scenario), Error> {
        let source = self.source()?;
        let mut scenario = Scenario::read(&source, kinds)?;
        scenario.seed = self.seed.unwrap_or(scenario.seed);
        Ok((source, scenario))
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct FrameLimit {
    /// Call a timeout after this many frames
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub(crate) max_frames: u64,
}

#[derive(Args)]
pub(crate) struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    /// The format that was asked for, or the one that the file's extension names, or the default.
    pub(crate) fn format<F: ValueEnum + Default>(&self, asked_for: Option<F>) -> F {
        let by_extension = || F::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        asked_for.or_else(by_extension).unwrap_or_default()
    }

    /// Lets `write` produce the results, and tells it whether it may use colour.
    /// The `inputs` are never overwritten.
    pub(crate) fn write<'s, T>(
        &self,
        context: Context<'_>,
        inputs: impl IntoIterator<Item = &'s Source>,
        write: impl FnOnce(&mut Out<'_>, bool) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.output.as_deref().filter(|&path| path != "-") {
            None => output::to_stream(context.stdout, |out| write(out, context.colour)),
            Some(path) => {
                let inputs: Vec<_> = inputs.into_iter().filter_map(Source::path).collect();
                output::to_file(path, &inputs, |out| write(out, false))
            }
        }
    }
}
