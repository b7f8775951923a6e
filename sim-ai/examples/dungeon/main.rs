//! A small roguelike on hecs and glam. A hero makes for the stairs, past monsters that chase, flee,
//! keep their range and patrol.
//!
//! Run it with `cargo run --example dungeon [SEED]`, and start reading at `minds.rs`.

mod creature;
mod game;
mod glue;
#[path = "../common/launch.rs"]
mod launch;
mod level;
mod minds;
mod screen;
#[cfg(test)]
mod tests;
mod turn;

use std::io::{self, IsTerminal, Write};
use std::{process::ExitCode, thread, time::Duration};

use game::Game;

fn main() -> ExitCode {
    launch::launch(1, play)
}

fn play(seed: u64) -> io::Result<()> {
    let (mut out, mut game) = (io::stdout().lock(), Game::new(seed));
    while game.ending().is_none() {
        game.play_round();
        if out.is_terminal() {
            write!(out, "\x1b[H{}\x1b[J", screen::frame(&game).replace('\n', "\x1b[K\n"))?;
            out.flush()?;
            thread::sleep(Duration::from_millis(200));
        }
    }
    write!(out, "{}", screen::summary(&game, seed))
}
