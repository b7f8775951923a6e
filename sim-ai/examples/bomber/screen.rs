//! The game as text, coloured with ANSI codes.

use sim_ai::IntVector2D;

use crate::arena::{Arena, Ground, HEIGHT, WIDTH};
use crate::game::Game;
use crate::player::Player;

const HOME: &str = "\x1b[H";
const CLEAR_TO_END_OF_LINE: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";
/// The column where the movement tree starts, which leaves it room on 80 columns.
const RIGHT_COLUMN: &str = "\x1b[35G";

const PLAIN: &str = "0";
const DIM: &str = "2";
const RED: &str = "1;31";
const GREEN: &str = "1;32";
const YELLOW: &str = "33";
const CYAN: &str = "1;36";

/// The board and the action tree, and beside them the movement tree, drawn over the last frame.
/// The trees are those of the first bot still in play.
pub(crate) fn frame(game: &Game) -> String {
    let arena = game.arena();
    let watched = arena.players.iter().position(Player::is_in_play).unwrap_or(0);
    let brain = &game.brains[watched];

    let mut left = vec![format!("tick {}, watching {}", game.ticks, name(watched))];
    left.extend((-1..=HEIGHT).map(|y| (-1..=WIDTH).map(|x| tile(arena, [x, y].into())).collect()));
    left.push(paint(DIM, "[] box  o3 bomb, 3 ticks left"));
    left.push(paint(DIM, ". danger  ~~ water  (A bubble"));
    left.push(String::new());
    left.extend(highlight(&brain.action.to_string()));
    let right = highlight(&brain.movement.to_string());

    let mut frame = HOME.to_owned();
    for row in 0..left.len().max(right.len()) {
        let [left, right] = [&left, &right].map(|lines| lines.get(row).map_or("", String::as_str));
        frame += &format!("{left}{CLEAR_TO_END_OF_LINE}{RIGHT_COLUMN}{right}\n");
    }
    frame + CLEAR_BELOW
}

/// Who won, and how each bot fared.
pub(crate) fn summary(game: &Game, seed: u64) -> String {
    let result = game.winner().map_or("a draw".to_owned(), |index| format!("{} wins", name(index)));
    let tally = |count: fn(&Player) -> u32| {
        let players = game.arena().players.iter().enumerate();
        let counts = players.map(|(index, player)| format!("{} {}", name(index), count(player)));
        counts.collect::<Vec<_>>().join(", ")
    };
    format!(
        "Seed {seed}: {result} after {} ticks.\nBombs dropped: {}. Times trapped: {}.",
        game.ticks,
        tally(|player| player.bombs_dropped),
        tally(|player| player.times_trapped),
    )
}

/// Two characters, which look about square.
fn tile(arena: &Arena, tile: IntVector2D) -> String {
    if let Some(index) = arena.player_at(tile) {
        return match (arena.players[index].is_trapped(), arena.bomb_at(tile)) {
            (true, _) => paint(CYAN, &format!("({}", name(index))),
            (false, Some(_)) => paint(GREEN, &format!("o{}", name(index))),
            (false, None) => paint(GREEN, &format!(" {}", name(index))),
        };
    }
    match (arena.ground(tile), arena.danger().next_hit(tile, 0)) {
        (Ground::Wall, _) => paint(DIM, "██"),
        (Ground::Box, _) => paint(YELLOW, "[]"),
        _ if arena.water.contains(&tile) => paint(CYAN, "~~"),
        (_, Some(ticks)) if arena.bomb_at(tile).is_some() => paint(RED, &format!("o{ticks}")),
        (_, Some(_)) => paint(RED, " ."),
        (_, None) => "  ".to_owned(),
    }
}

/// The lines of a tree's diagram, with the branch that fired in colour.
fn highlight(diagram: &str) -> Vec<String> {
    diagram
        .lines()
        .map(|line| paint(if line.starts_with('*') { GREEN } else { PLAIN }, line))
        .collect()
}

fn paint(style: &str, text: &str) -> String {
    format!("\x1b[{style}m{text}\x1b[{PLAIN}m")
}

fn name(player: usize) -> char {
    ['A', 'B', 'C', 'D'][player]
}
