//! What the examples' `main`s have in common.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, ffi::OsString, process::ExitCode};

/// Calls `play` with the seed from the command line, on a clean screen if there is one.
pub(crate) fn launch(default_seed: u64, play: fn(u64) -> io::Result<()>) -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let seed = match parse_seed(&arguments, default_seed) {
        Ok(seed) => seed,
        Err(problem) => {
            eprintln!(
                "error: {problem}\nusage: cargo run --example {} [SEED]",
                env!("CARGO_CRATE_NAME")
            );
            return ExitCode::from(2);
        }
    };
    let clear = if io::stdout().is_terminal() { "\x1b[2J" } else { "" };
    match write!(io::stdout(), "{clear}").and_then(|()| play(seed)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot show the game: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

pub(crate) fn parse_seed(arguments: &[OsString], default_seed: u64) -> Result<u64, String> {
    match arguments {
        [] => Ok(default_seed),
        [seed] => seed.to_string_lossy().parse().map_err(|_| {
            format!("the seed must be a whole number from 0 to {}, not {seed:?}", u64::MAX)
        }),
        [_, extra, ..] => Err(format!("give one seed at most: {extra:?} is one too many")),
    }
}
