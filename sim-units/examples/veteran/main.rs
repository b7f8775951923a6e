//! A unit that learns which of three ways of moving suits each opponent.
//!
//! `footwork.rs` holds the strategies, and `veteran.rs` puts their manager inside a unit. Run it
//! with `cargo run --example veteran [SEED]`.

mod campaign;
mod footwork;
mod opponents;
mod report;
mod screen;
#[cfg(test)]
mod tests;
mod veteran;

use std::io::{self, IsTerminal, Write};
use std::{env, error::Error, process::ExitCode};

use sim_units::Registry;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let Err(problem) = run() else { return ExitCode::SUCCESS };
    if problem.downcast_ref().is_some_and(|it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {problem}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let seed = parse_seed(env::args_os().skip(1).map(|word| word.to_string_lossy().into()))?;
    let (kinds, mut out) = (Registry::built_in(), io::stdout().lock());
    let watched = out.is_terminal();
    let wipe = if watched { screen::WIPE } else { "" };
    write!(out, "{wipe}")?;
    let lessons = campaign::compare(&kinds, seed, |scene| {
        if watched { screen::show(scene, &mut out) } else { Ok(()) }
    })?;
    Ok(write!(out, "{wipe}{}", report::table(&lessons))?)
}

fn parse_seed(arguments: impl Iterator<Item = String>) -> Result<u64> {
    let given = arguments.reduce(|all, next| format!("{all} {next}"));
    let Some(given) = given else { return Ok(1) };
    given.parse().map_err(|_| {
        let usage = "usage: cargo run --example veteran [SEED]";
        format!("expected one seed from 0 to {}, not {given:?}\n{usage}", u64::MAX).into()
    })
}
