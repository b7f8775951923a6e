//! What several commands have in common.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use sim_units::Registry;

use super::arena::LineupOptions;
use super::output;
use super::progress::Progress;
use crate::render::Out;
use crate::scenario::read_unchecked;
use crate::study::Batch;
use crate::study::lineup::Lineup;
use crate::words::shell_word;
use crate::{Error, InputFormat, Scenario, Source};

/// What a command is given to work with.
pub(crate) struct Context<'a> {
    pub(crate) kinds: &'a Registry,
    pub(crate) stdout: &'a mut dyn Write,
    /// Whether `stdout` may be coloured.
    pub(crate) colour: bool,
    /// Whether `stdout` is this process's terminal.
    pub(crate) is_terminal: bool,
    pub(crate) progress: Progress,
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
    #[command(flatten)]
    lineup: LineupOptions,
}

impl BattleOptions {
    pub(crate) fn source(&self) -> Result<Source, Error> {
        Source::open(&self.scenario, self.input_format)
    }

    /// Whether the scenario is an ordinary file, and not a pipe or one that is built in.
    pub(crate) fn names_a_file(&self) -> bool {
        self.scenario.as_os_str() != "-" && self.scenario.is_file()
    }

    /// The scenario, with the seed that is to be played.
    pub(crate) fn load(&self, kinds: &Registry) -> Result<(Source, Scenario), Error> {
        self.load_with(|source| self.read(source, kinds))
    }

    /// For an arena the file is only a roster, and needs no units of its own.
    pub(super) fn read(&self, source: &Source, kinds: &Registry) -> Result<Scenario, Error> {
        match self.lineup()?.arena {
            Some(_) => read_unchecked(source, kinds),
            None => Scenario::read(source, kinds),
        }
    }

    /// The same, for a command that has its own way to `read` it.
    pub(crate) fn load_with(
        &self,
        read: impl FnOnce(&Source) -> Result<Scenario, Error>,
    ) -> Result<(Source, Scenario), Error> {
        let source = self.source()?;
        let mut scenario = self.lineup()?.apply(read(&source)?)?;
        scenario.seed = self.seed.unwrap_or(scenario.seed);
        Ok((source, scenario))
    }

    pub(super) fn lineup(&self) -> Result<Lineup, Error> {
        self.lineup.lineup()
    }

    /// This many battles, from --seed or else from the scenario's `seed`.
    pub(super) fn batch(&self, seed: u64, battles: u64) -> Result<Batch, Error> {
        Ok(Batch::new(self.seed.unwrap_or(seed), battles)?.with_max_frames(self.limit.max_frames))
    }

    /// The words that give another command the same scenario.
    pub(super) fn as_typed(&self) -> Result<String, Error> {
        let format = self.input_format.and_then(|format| format.to_possible_value());
        let format =
            format.map(|it| format!(" --input-format {}", it.get_name())).unwrap_or_default();
        Ok(shell_word(&self.scenario.to_string_lossy()) + &format + &self.lineup()?.as_options())
    }
}

#[derive(Args, Clone, Copy)]
pub(crate) struct FrameLimit {
    /// Call a timeout after this many frames
    #[arg(long, value_name = "N", default_value_t = Batch::MAX_FRAMES)]
    pub(crate) max_frames: u64,
}

#[derive(Args)]
pub(crate) struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    /// Refuses to replace a file that holds anything but `text`, because someone may have typed it.
    pub(crate) fn protect_edits(&self, text: &str) -> Result<(), Error> {
        let is_edited = |path: &&Path| {
            path.is_file()
                && fs::read(path).is_ok_and(|old| !old.is_empty() && old != text.as_bytes())
        };
        self.output.as_deref().filter(is_edited).map_or(Ok(()), |path| {
            Err(Error::new(format!("{} already holds something else", path.display()))
                .help("give -o another name, or delete that file first"))
        })
    }

    /// Lets `write` produce the results, and tells it whether it may use colour.
    /// The `inputs` are never overwritten.
    pub(crate) fn write<'s, T>(
        &self,
        context: Context<'_>,
        inputs: impl IntoIterator<Item = &'s Source>,
        write: impl FnOnce(&mut Out<'_>, bool) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.file() {
            None => output::to_stream(context.stdout, |out| write(out, context.colour)),
            Some(path) => {
                let files = inputs.into_iter().flat_map(|source| source.files(context.kinds));
                let files: Vec<_> = files.collect();
                let inputs: Vec<_> = files.iter().map(PathBuf::as_path).collect();
                // The file may be the terminal under another name.
                if !path.is_file() && path.exists() {
                    context.progress.stop();
                }
                output::to_file(path, &inputs, |out| write(out, false))
            }
        }
    }

    /// The file that results go to, unless they go to standard output.
    pub(super) fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }
}
