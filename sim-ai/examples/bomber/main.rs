//! Bots drop water bombs on a grid of walls and boxes, steered by behaviour trees.
//!
//! Run it with `cargo run --example bomber [SEED]`, and start reading at `brain.rs`.

mod arena;
mod bomb;
mod brain;
mod game;
mod layout;
mod player;
mod screen;
#[cfg(test)]
mod tests;
mod turn;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, ffi::OsString, process::ExitCode, thread, time::Duration};

use game::Game;

const DEFAULT_SEED: u64 = 1;
const TICK_LENGTH: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let seed = match parse_seed(&arguments) {
        Ok(seed) => seed,
        Err(problem) => {
            eprintln!("error: {problem}\nusage: cargo run --example bomber [SEED]");
            return ExitCode::from(2);
        }
    };
    match play(seed) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: cannot show the game: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn parse_seed(arguments: &[OsString]) -> Result<u64, String> {
    match arguments {
        [] => Ok(DEFAULT_SEED),
        [seed] => seed.to_string_lossy().parse().map_err(|_| {
            format!("the seed must be a whole number from 0 to {}, not {seed:?}", u64::MAX)
        }),
        [_, extra, ..] => Err(format!("give one seed at most: {extra:?} is one too many")),
    }
}

fn play(seed: u64) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut game = Game::new(seed, layout::CORNERS.len());
    while !game.is_over() {
        game.tick();
        if out.is_terminal() {
            out.write_all(screen::frame(&game).as_bytes())?;
            out.flush()?;
            thread::sleep(TICK_LENGTH);
        }
    }
    writeln!(out, "{}", screen::summary(&game, seed))
}
