//! Bots drop water bombs on a grid of walls and boxes, steered by behaviour trees.
//!
//! Run it with `cargo run --example bomber [SEED]`, and start reading at `brain.rs`.

mod arena;
mod bomb;
mod brain;
mod game;
#[path = "../common/launch.rs"]
mod launch;
mod layout;
mod player;
mod screen;
#[cfg(test)]
mod tests;
mod turn;

use std::io::{self, IsTerminal, Write};
use std::{process::ExitCode, thread, time::Duration};

use game::Game;

const DEFAULT_SEED: u64 = 1;
const TICK_LENGTH: Duration = Duration::from_millis(150);

fn main() -> ExitCode {
    launch::launch(DEFAULT_SEED, play)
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
