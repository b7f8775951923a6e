use std::collections::BTreeSet;

use glam::{IVec2, ivec2};

use crate::creature::{Body, Kind};
use crate::{game::Game, level, screen};

/// Where a monster stands after each round, with the hero held still.
fn track(kind: Kind, hp: u32, tile: IVec2, hero: IVec2, rounds: usize) -> Vec<IVec2> {
    let hero = Body { kind: Kind::Hero, tile: hero, hp: 1000 };
    let mut game = Game::with([Body { kind, tile, hp }, hero], 0);
    game.minds.insert(Kind::Hero, crate::minds::Mind::selector("still", []));
    let play = |_| {
        game.play_round();
        game.bodies()[0].tile
    };
    (0..rounds).map(play).collect()
}

fn along_the_corridor(kind: Kind, hp: u32, x: i32) -> Vec<i32> {
    track(kind, hp, ivec2(x, 3), ivec2(8, 3), 4).into_iter().map(|tile| tile.x).collect()
}

#[test]
fn an_orc_chases_until_it_is_hurt_and_then_flees() {
    assert_eq!(along_the_corridor(Kind::Orc, 12, 12), [11, 10, 9, 9]);
    assert_eq!(along_the_corridor(Kind::Orc, 6, 9), [10, 11, 12, 13]);
}

#[test]
fn an_archer_keeps_its_range() {
    assert_eq!(along_the_corridor(Kind::Archer, 6, 9), [10, 11, 11, 11]);
    assert_eq!(along_the_corridor(Kind::Archer, 6, 15), [14, 13, 13, 13]);
}

#[test]
fn no_one_sees_through_rock() {
    assert_eq!(track(Kind::Orc, 12, ivec2(6, 8), ivec2(6, 4), 2), [ivec2(6, 8); 2]);
}

#[test]
fn a_guard_goes_from_post_to_post() {
    let mut posts: Vec<_> = track(Kind::Guard, 12, ivec2(37, 9), ivec2(1, 1), 60)
        .into_iter()
        .map(level::symbol_at)
        .collect();
    posts.retain(char::is_ascii_digit);
    posts.dedup();
    assert_eq!(posts, ['1', '2', '1', '2']);
}

#[test]
fn every_game_ends_with_no_one_in_rock_or_on_another_and_every_behaviour_shows() {
    let (mut endings, mut doings) = (BTreeSet::new(), String::new());
    for seed in 0..100 {
        let mut game = Game::new(seed);
        while game.ending().is_none() {
            game.play_round();
            assert!(game.round < 200, "seed {seed}");
            let tiles: BTreeSet<_> =
                game.bodies().iter().map(|body| body.tile.to_array()).collect();
            assert_eq!(tiles.len(), game.creatures.len());
            assert!(!tiles.into_iter().any(level::is_rock));
            doings.extend(screen::doings(&game));
        }
        endings.extend(game.ending());
    }
    assert_eq!(endings.len(), 2, "{endings:?}");
    for behaviour in ["chase", "flee", "keep range", "shoot", "patrol"] {
        assert!(doings.contains(behaviour), "{behaviour}");
    }
}
