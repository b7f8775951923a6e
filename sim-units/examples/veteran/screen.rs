//! A round as it is fought.

use std::io::{self, Write};
use std::{thread, time::Duration};

use sim_core::{IntVector2D, SimulationManager, UnitId};

use crate::campaign::{ROUNDS, Scene};

pub(crate) const WIPE: &str = "\x1b[H\x1b[J";
const FRAME_TIME: Duration = Duration::from_millis(150);

/// Draws the first trial of each strategy and the last round, and skips the rest.
pub(crate) fn show(scene: &Scene<'_>, out: &mut impl Write) -> io::Result<()> {
    if scene.round <= 3 || scene.round == ROUNDS {
        // Drawing over the last picture, unlike wiping it, adds nothing to the scrollback.
        let lines = picture(scene).replace('\n', "\x1b[K\n");
        out.write_all(format!("\x1b[H{lines}\x1b[K\n\x1b[J").as_bytes())?;
        out.flush()?;
        thread::sleep(FRAME_TIME);
    }
    Ok(())
}

fn picture(&Scene { opponent, round, battle, veteran, statistics }: &Scene<'_>) -> String {
    let board = battle.board();
    let row = |y| (0..board.width()).map(|x| tile(battle, veteran, [x, y].into())).collect();
    let visible = battle.units().filter(|unit| !unit.hidden);
    let health: Vec<_> = visible.map(|unit| format!("{} {}", unit.symbol, unit.hp)).collect();

    let mut lines = vec![format!("Round {round} of {ROUNDS} against {opponent}\n")];
    lines.extend((0..board.height()).map(row));
    lines.push(format!("\nHP: {}", health.join("  ")));
    lines.push(
        battle.status(veteran).unwrap_or_else(|| "The veteran has fallen.".to_owned()) + "\n",
    );
    lines.extend(statistics.records(Some(opponent)).map(|(name, all)| format!("{name:8}{all}")));
    lines.join("\n")
}

fn tile(battle: &SimulationManager, veteran: UnitId, tile: IntVector2D) -> String {
    let here = battle.units().filter(|unit| unit.position == tile);
    match here.max_by_key(|unit| (unit.id == veteran, !unit.hidden)) {
        Some(unit) if unit.id == veteran => format!(" \x1b[1;92m{}\x1b[0m", unit.symbol),
        Some(unit) if unit.hidden => format!(" \x1b[2m{}\x1b[0m", unit.symbol),
        Some(unit) => format!(" \x1b[91m{}\x1b[0m", unit.symbol),
        None => " .".to_owned(),
    }
}
