//! A match-3 level that plays itself, to show weighted targeting.
//!
//! Matching four launches a homing missile. `targeting.rs` holds all that the game tells `sim-ai`,
//! and `missile.rs` keeps the locks. Run it with `cargo run --example match3 [SEED]`.

mod game;
mod grid;
mod matching;
mod missile;
mod screen;
mod targeting;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::{env, process::ExitCode, thread, time::Duration};

use game::Game;

const USAGE: &str = "usage: cargo run --example match3 [SEED]";
const DEFAULT_SEED: u64 = 2;
const FRAME_TIME: Duration = Duration::from_millis(80);

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(|a| a.to_string_lossy().into()).collect();
    match parse_seed(&arguments).and_then(|seed| play(seed).map_err(|error| error.to_string())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("error: {problem}");
            ExitCode::FAILURE
        }
    }
}

fn parse_seed(arguments: &[String]) -> Result<u64, String> {
    match arguments {
        [] => Ok(DEFAULT_SEED),
        [seed] => seed.parse().map_err(|_| {
            format!("the seed must be a whole number from 0 to {}, not {seed:?}\n{USAGE}", u64::MAX)
        }),
        [_, extra, ..] => Err(format!("unexpected argument {extra:?}\n{USAGE}")),
    }
}

fn play(seed: u64) -> io::Result<()> {
    let (mut game, mut out) = (Game::new(game::LEVEL, seed), io::stdout().lock());
    let watched = out.is_terminal();
    while !game.is_over() {
        game.tick();
        if watched {
            out.write_all(screen::frame(&game).as_bytes())?;
            out.flush()?;
            thread::sleep(FRAME_TIME);
        }
    }
    writeln!(out, "{}", screen::summary(&game))
}
