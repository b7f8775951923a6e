//! A match-3 level that plays itself, to show weighted targeting.
//!
//! Matching four launches a homing missile. `targeting.rs` holds all that the game tells `sim-ai`,
//! and `missile.rs` keeps the locks. Run it with `cargo run --example match3 [SEED]`.

mod game;
mod grid;
#[path = "../common/launch.rs"]
mod launch;
mod matching;
mod missile;
mod screen;
mod targeting;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::{process::ExitCode, thread, time::Duration};

use game::Game;

const DEFAULT_SEED: u64 = 2;
const FRAME_TIME: Duration = Duration::from_millis(80);

fn main() -> ExitCode {
    launch::launch(DEFAULT_SEED, play)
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
