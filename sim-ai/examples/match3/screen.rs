//! The game as text.

use sim_ai::IntVector2D;

use crate::game::{Game, MOVES};
use crate::grid::{COLOURS, Kind};
use crate::targeting::Purpose;

/// Each colour has a shape of its own too, so the board reads without colour.
const GEMS: [&str; COLOURS as usize] =
    ["\x1b[91m●", "\x1b[92m▲", "\x1b[93m◆", "\x1b[96m■", "\x1b[97m▼"];
const JELLY: &str = "\x1b[48;5;53m";
const PLAIN: &str = "\x1b[0m";
const HOME: &str = "\x1b[H";
const CLEAR_LINE: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";
const LOG_LINES: usize = 7;

/// One picture, drawn over the one before.
pub(crate) fn frame(game: &Game) -> String {
    let slots: Vec<_> = game.grid.slots.iter().copied().collect();
    let rows = slots.chunk_by(|a, b| a.y == b.y);
    let log = &game.missiles.log;

    let mut lines = vec![progress(game), String::new()];
    lines.extend(rows.map(|row| row.iter().map(|&slot| cell(game, slot)).collect()));
    lines.push(String::new());
    lines.push(format!(
        "C crate  c cracked  # stone  {JELLY}   {PLAIN} jelly  * missile  % jelly missile  \
         [ ] target"
    ));
    lines.push(String::new());
    lines.extend_from_slice(&log[log.len().saturating_sub(LOG_LINES)..]);
    let text: String = lines.iter().map(|line| format!("{line}{CLEAR_LINE}\n")).collect();
    format!("{HOME}{text}{CLEAR_BELOW}")
}

pub(crate) fn summary(game: &Game) -> String {
    format!(
        "Level {}. {}\nMissiles launched: {}, retargeted in flight: {}",
        if game.is_won() { "won" } else { "lost" },
        progress(game),
        game.missiles.launched,
        game.missiles.retargeted,
    )
}

fn progress(Game { grid, moves, .. }: &Game) -> String {
    let (crates, jelly, slots) = (grid.crates().count(), grid.jelly.len(), grid.slots.len());
    format!("Moves: {moves} of {MOVES}, crates left: {crates}, jelly: {jelly} of {slots}")
}

fn cell(Game { grid, missiles, .. }: &Game, slot: IntVector2D) -> String {
    let overhead = missiles.flying.iter().find(|missile| missile.position == slot);
    let symbol = match (overhead.map(|missile| missile.lock.purpose()), grid.kind_on(slot)) {
        (Some(Purpose::Destroy), _) => "\x1b[1m*",
        (Some(Purpose::SpreadJelly), _) => "\x1b[1m%",
        (None, Some(Kind::Gem { colour })) => GEMS[colour as usize],
        (None, Some(Kind::Crate { hp: 1 })) => "c",
        (None, Some(Kind::Crate { .. })) => "C",
        (None, Some(Kind::Stone)) => "#",
        (None, None) => " ",
    };
    let mut targets = missiles.flying.iter().filter_map(|missile| missile.lock.target());
    let is_target = targets.any(|target| target.position(grid) == Some(slot));
    let (left, right) = if is_target { ('[', ']') } else { (' ', ' ') };
    let background = if grid.is_bare(slot) { "" } else { JELLY };
    format!("{background}{left}{symbol}{PLAIN}{background}{right}{PLAIN}")
}
