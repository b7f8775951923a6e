//! The command line.

mod arena;
mod army;
mod balance;
mod batch;
mod catalogue;
mod check;
mod crew;
mod explain;
mod files;
mod formats;
mod matchup;
mod options;
mod output;
mod pasted;
mod price;
mod progress;
mod roster;
mod run;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use annotate_snippets::Renderer;
use anstream::{AutoStream, ColorChoice};
use clap::{CommandFactory, Parser, Subcommand};
use sim_units::Registry;

use crate::Error;
pub use crew::Threads;
use options::Context;
use progress::Progress;

const EXAMPLES: &str = "\
Examples:
  sim run first-contact                          play a built-in battle
  sim watch skirmish                             watch one, and step through it
  sim scenarios skirmish > mine.toml             start a scenario of your own
  sim explain first-contact --frame 2 --unit 1   see why a unit acted
  sim batch skirmish                             learn who wins, and how surely
  sim balance sniper --tune sniper.power=1..99   find the power that is fair
  sim matchup marine tank wraith                 learn which beats which

Exit status: 0 done, 1 `check` found a difference, 2 bad input or usage.";

/// A deterministic grid battle simulator
#[derive(Parser)]
#[command(name = "sim", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play one battle
    Run(run::Command),
    /// Play one battle in the terminal, forwards and backwards
    Watch(watch::Command),
    /// Show why a unit did what it did in one frame
    Explain(explain::Command),
    /// Compare each frame in a pasted dump with the right one
    Check(check::Command),
    /// Play many seeds of one scenario and give statistics
    Batch(batch::Command),
    /// Play every kind against every other
    Matchup(matchup::Command),
    /// Find the value of a key that gives a team an even score
    Balance(balance::Command),
    /// Find what each kind should cost, and which kinds counter which
    Price(price::Command),
    /// Find what a team should buy with a budget
    Army(army::Command),
    /// List the kinds of unit
    Kinds(catalogue::Kinds),
    /// List the built-in scenarios, or print one
    Scenarios(catalogue::Scenarios),
    /// Print the JSON Schema of a scenario
    Schema(catalogue::Schema),
    /// Print completions for a shell
    #[command(
        after_help = "Examples:\n  source <(sim completions bash)\n  sim completions fish | source"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// How a command that was carried out came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is done.
    Done,
    /// `check` found a difference.
    Differs,
}

/// The whole program, for a `main` of your own: it reads the process's arguments, and knows `kinds`.
pub fn main(kinds: &Registry) -> ExitCode {
    let command = Cli::parse().command;
    let (stdout, progress) = (io::stdout(), Progress::default());
    let (colour, is_terminal) =
        (AutoStream::choice(&stdout) != ColorChoice::Never, stdout.is_terminal());
    // Results that have no colour in them need no translating, and may be gigabytes long.
    let mut stdout: Box<dyn Write> =
        if colour { Box::new(AutoStream::auto(stdout)) } else { Box::new(stdout) };
    if is_terminal {
        stdout = Box::new(progress.sharing(stdout));
    }
    let context =
        Context { kinds, stdout: &mut stdout, colour, is_terminal, progress: progress.clone() };
    match progress.shown_during(|| command.execute(context)) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Differs) => ExitCode::from(1),
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            // If even this fails, the exit status is all that is left to say it with.
            let _ = writeln!(anstream::stderr(), "{}", error.render(&Renderer::styled()));
            ExitCode::from(2)
        }
    }
}

/// Carries out one command line, program name first, and writes its results to `out`.
pub fn execute(
    arguments: impl IntoIterator<Item: Into<OsString> + Clone>,
    kinds: &Registry,
    out: &mut dyn Write,
) -> Result<Status, Error> {
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command.execute(Context {
            kinds,
            stdout: out,
            colour: false,
            is_terminal: false,
            progress: Progress::default(),
        }),
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            Err(Error::new(
                text.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>().join(" "),
            ))
        }
        Err(help) => Ok(write!(out, "{help}").map(|()| Status::Done)?),
    }
}

impl Command {
    fn execute(self, context: Context<'_>) -> Result<Status, Error> {
        match self {
            Self::Check(command) => return command.execute(context),
            Self::Run(command) => command.execute(context)?,
            Self::Watch(command) => command.execute(context)?,
            Self::Explain(command) => command.execute(context)?,
            Self::Batch(command) => command.execute(context)?,
            Self::Matchup(command) => command.execute(context)?,
            Self::Balance(command) => command.execute(context)?,
            Self::Price(command) => command.execute(context)?,
            Self::Army(command) => command.execute(context)?,
            Self::Kinds(command) => command.execute(context)?,
            Self::Scenarios(command) => command.execute(context)?,
            Self::Schema(command) => command.execute(context)?,
            Self::Completions { shell } => {
                // The generator panics if a write fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "sim", &mut script);
                context.stdout.write_all(&script)?;
            }
        }
        Ok(Status::Done)
    }
}
