//! What must hold over a thousand seeded games.

use std::collections::BTreeSet;

use sim_ai::tree::{Status, Tree};
use sim_ai::{Direction, IntVector2D};

use crate::{arena::Arena, game::Game, screen, turn::Turn};

const GAMES: u64 = 1000;

#[derive(Debug, PartialEq, Eq)]
enum Shuttle {
    /// It stepped from a safe tile to a threatened one, which it will have to flee.
    IntoDanger,
    /// It went there, came back and went there again, when no bomb or bubble gave it cause.
    BackAndForth,
}

/// Plays `game` to its end, or to the first tick on which a bot shuttles.
fn first_shuttle(game: &mut Game) -> Option<Shuttle> {
    let mut steps_since_news: BTreeSet<(usize, IntVector2D, IntVector2D)> = BTreeSet::new();
    while !game.is_over() {
        let before = game.arena().clone();
        game.tick();
        let after = game.arena();
        for (index, (was, is)) in before.players.iter().zip(&after.players).enumerate() {
            // A bomb dropped during the tick may have forced the step, so ask about the start too.
            let was_safe = [&before, after].iter().all(|at| !at.danger().is_threatened(was.tile));
            if was_safe && before.danger().is_threatened(is.tile) {
                return Some(Shuttle::IntoDanger);
            }
            let stepped = was.tile != is.tile && !is_news(&before, after);
            if stepped && !steps_since_news.insert((index, was.tile, is.tile)) {
                return Some(Shuttle::BackAndForth);
            }
        }
        if is_news(&before, after) {
            steps_since_news.clear();
        }
    }
    None
}

/// Whether a bomb was dropped or burst, or a bubble came or went.
fn is_news(before: &Arena, after: &Arena) -> bool {
    let mut players = before.players.iter().zip(&after.players);
    !after.water.is_empty()
        || players
            .any(|(a, b)| a.bombs_dropped != b.bombs_dropped || a.is_trapped() != b.is_trapped())
}

#[test]
fn no_bot_shuttles_and_most_games_are_won() {
    let mut won = 0;
    for seed in 0..GAMES {
        let mut game = Game::new(seed, 4);
        assert_eq!(first_shuttle(&mut game), None, "seed {seed}, tick {}", game.ticks);
        won += u64::from(game.winner().is_some());
    }
    assert!(won > GAMES * 9 / 10, "only {won} games were won");
}

#[test]
fn a_bot_alone_breaks_every_box_and_never_traps_itself() {
    for seed in 0..GAMES {
        let mut game = Game::new(seed, 1);
        assert_eq!(first_shuttle(&mut game), None, "seed {seed}, tick {}", game.ticks);
        assert_eq!(game.arena().players[0].times_trapped, 0, "seed {seed}");
        assert_eq!(game.arena().boxes_left(), 0, "seed {seed}");
    }
}

/// Steps to the first open neighbour, whatever threatens it.
fn wander(turn: &mut Turn) -> Status {
    let mut neighbours = Direction::ALL.into_iter().map(|way| turn.me().tile + way.offset());
    let tile = neighbours.find(|&tile| turn.arena.is_open_to(turn.player, tile));
    turn.arena.players[turn.player].tile = tile.unwrap_or(turn.me().tile);
    Status::Running
}

#[test]
fn the_check_catches_bots_that_do_shuttle() {
    let shuttle_of = |movement| {
        let mut game = Game::new(0, 1);
        game.brains[0].movement = movement;
        first_shuttle(&mut game)
    };
    let wander = Tree::action("wander", wander);
    assert_eq!(shuttle_of(wander.clone()), Some(Shuttle::BackAndForth));

    let survive =
        [Tree::condition("in danger", Turn::is_in_danger), Tree::action("flee", Turn::flee)];
    let bomb = Tree::action("bomb", Turn::bomb_here_if_worth_it);
    let reckless = Tree::selector("reckless", [Tree::sequence("survive", survive), bomb, wander]);
    assert_eq!(shuttle_of(reckless), Some(Shuttle::IntoDanger));
}

#[test]
fn the_seed_decides_the_game() {
    let last_frame = |seed| {
        let mut game = Game::new(seed, 4);
        while !game.is_over() {
            game.tick();
        }
        screen::frame(&game)
    };
    assert_eq!(last_frame(7), last_frame(7));
    assert_ne!(last_frame(7), last_frame(8));
}
