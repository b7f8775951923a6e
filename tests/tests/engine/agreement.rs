//! The engine equals the reference simulator, frame by frame.

use proptest::collection;
use proptest::prelude::*;
use rstest::rstest;
use sim_core::Board;
use sim_tests::reference::{Kind, Tile};
use sim_tests::setup::{Recipe, Tactics};

use crate::compare::Pair;
use crate::random::{self, Shape, any_classic_battle, battles, check, tactical_battles};

const WITH_DESTROYERS: Recipe = Recipe {
    kinds: &[Kind::Destroyer, Kind::Marine, Kind::Tank, Kind::Wraith, Kind::SmartMine],
    ..Recipe::CLASSIC
};

#[rstest]
#[case::classic(Recipe::CLASSIC)]
#[case::destroyers(WITH_DESTROYERS)]
#[case::teams(Recipe::TEAMS)]
#[case::support(Recipe::SUPPORT)]
#[case::altered_kinds(Recipe::ALTERED)]
#[case::altered_kinds_with_support(Recipe { altered: 50, ..Recipe::SUPPORT })]
#[case::everything(Recipe::EVERYTHING)]
fn on_random_boards(
    #[case] recipe: Recipe,
    #[values(
        random::TINY,
        random::CLASSIC,
        random::CROWDED,
        random::ROW,
        random::COLUMN,
        random::SEVERAL_BLOCKS,
        random::SPARSE
    )]
    shape: Shape,
) {
    check(100, battles(shape, recipe), |setup| Pair::new(&setup).assert_agree_for(60));
}

#[rstest]
#[case::rosters(Tactics::ROSTERS)]
#[case::stacks(Tactics::STACKS)]
#[case::terrain(Tactics::TERRAIN)]
#[case::crowds(Tactics::CROWDS)]
#[case::missions(Tactics::MISSIONS)]
#[case::casters(Tactics::CASTERS)]
#[case::built_in(Tactics::BUILT_IN)]
fn under_the_rules_of_tactics(
    #[case] tactics: Tactics,
    #[values(random::TINY, random::CROWDED, random::SKIRMISH)] shape: Shape,
) {
    check(60, tactical_battles(shape, tactics), |setup| Pair::new(&setup).assert_agree_for(40));
}

#[test]
fn under_the_rules_of_tactics_in_big_stacks() {
    let battles = tactical_battles(Shape(3..=18, 3..=10, 400), Tactics::STACKS);
    check(25, battles, |setup| Pair::new(&setup).assert_agree_for(25));
}

/// Dense armies, in which many chasers are shut out and look for the long way round.
#[test]
fn under_the_rules_of_tactics_in_big_crowds() {
    let tactics =
        Tactics { kinds: &[Kind::Marine, Kind::Custom], spreads: &[3, 4], ..Tactics::CROWDS };
    let battles = tactical_battles(Shape(14..=34, 14..=20, 150), tactics);
    check(20, battles, |mut setup| {
        for unit in &mut setup.units {
            (unit.hp, unit.stats.hp) = (500, 500);
        }
        Pair::new(&setup).assert_agree_for(25);
    });
}

/// A map works out the ways to a goal only as far from it as someone has asked.
#[test]
fn under_the_rules_of_tactics_on_a_large_map() {
    let tactics = Tactics { terrain: 100, ..Tactics::MISSIONS };
    let battles = tactical_battles(Shape(100..=200, 6..=12, 8), tactics);
    check(20, battles, |setup| Pair::new(&setup).assert_agree_for(50));
}

#[test]
fn when_units_arrive_between_frames() {
    let waves = collection::vec((1..4_usize, 0..12_u32), 1..8);
    check(600, (any_classic_battle(), waves), |(mut setup, waves)| {
        let mut reserve = setup.units.split_off(setup.units.len() / 2);
        let mut pair = Pair::new(&setup);
        for (count, frames) in waves {
            pair.assert_agree_for(frames);
            pair.spawn(&reserve.split_off(reserve.len().saturating_sub(count)));
        }
        pair.assert_agree_for(20);
    });
}

/// The engine changes its index past 64 units, and for far-sighted ones again past 256.
#[rstest]
fn as_a_battle_grows_through_each_index(
    #[values(0, 100)] terrain: u32,
    #[values(&[64, 1, 63, 1, 127, 1][..], &[30, 100, 200], &[40, 300])] waves: &[usize],
) {
    let tactics = Tactics { terrain, ..Tactics::ROSTERS };
    for seed in 0..4 {
        let mut setup = tactics.battle(Board::new(60, 40).unwrap(), 1500, seed);
        let mut reserve = setup.units.split_off(waves[0]);
        let mut pair = Pair::expecting(&setup, &reserve);
        for &count in &waves[1..] {
            pair.assert_agree_for(6);
            pair.spawn(&reserve.split_off(reserve.len() - count));
        }
        pair.assert_agree_for(10);
    }
}

/// From 1,000 newcomers up, the engine sorts its storage by kind, and from 4,000 by place.
#[rstest]
#[case::classic(Recipe::CLASSIC, 200, 100)]
#[case::long_strip(Recipe::TEAMS, 1500, 9)]
#[case::support(Recipe::SUPPORT, 120, 90)]
fn in_a_big_battle(
    #[case] recipe: Recipe,
    #[case] width: i32,
    #[case] height: i32,
    #[values(2100, 4100)] units: usize,
) {
    let setup = recipe.battle(Board::new(width, height).unwrap(), units, 1);
    Pair::new(&setup).assert_agree_for(12);
}

/// From 30,000 units up, the engine reads ahead. That is too many for the reference, but a unit
/// feels nothing that began more than ten tiles a frame away, so a corner can be played alone.
#[test]
fn in_a_corner_of_a_huge_battle() {
    const FRAMES: i32 = 8;
    let mut setup = Recipe::CLASSIC.battle(Board::new(600, 500).unwrap(), 38_000, 1);
    let is_within = |tile: Tile, side: i32| tile.x < side && tile.y < side;
    let mut huge = setup.engine();
    setup.units.retain(|unit| is_within(unit.at, 50 + 10 * FRAMES));
    let mut corner = setup.reference();
    for _ in 0..FRAMES {
        huge.update();
        corner.update();
    }
    let found = huge.units().map(|it| (Tile::new(it.position.x, it.position.y), it.hp));
    let expected = corner.units.iter().filter(|it| it.hp > 0).map(|it| (it.at, it.hp));
    let inside = |(tile, _): &(Tile, u32)| is_within(*tile, 50);
    assert_eq!(
        found.filter(inside).collect::<Vec<_>>(),
        expected.filter(inside).collect::<Vec<_>>()
    );
}

#[rstest]
fn when_a_big_army_joins_a_battle_with_dead_and_sleeping_units(#[values(2100, 4100)] army: usize) {
    let board = Board::new(100, 60).unwrap();
    let mut pair = Pair::new(&Recipe::SUPPORT.battle(board, 500, 1));
    pair.assert_agree_for(15);
    pair.spawn(&Recipe::SUPPORT.battle(board, army, 2).units);
    pair.assert_agree_for(8);
}

/// Until the next frame they have no slot, and those before them are stored out of order.
#[test]
fn about_newcomers_who_have_not_yet_played() {
    let board = Board::new(120, 80).unwrap();
    let mut pair = Pair::new(&Recipe::TEAMS.battle(board, 1000, 1));
    for seed in 2..5 {
        pair.assert_agree();
        pair.assert_agree_for(10);
        pair.spawn(&Recipe::TEAMS.battle(board, 1000, seed).units);
    }
}

#[test]
fn in_the_far_corner_of_the_largest_board() {
    let (side, corner) = (Board::MAX_SIDE, Board::MAX_SIDE - 20);
    let shift = move |tile: Tile| Tile::new(tile.x + corner, tile.y + corner);
    let shifted =
        battles(Shape(20..=20, 20..=20, 40), Recipe::ALTERED).prop_map(move |mut setup| {
            (setup.field.width, setup.field.height) = (side, side);
            for unit in &mut setup.units {
                (unit.at, unit.home) = (shift(unit.at), shift(unit.home));
                unit.advance = unit.advance.map(shift);
            }
            setup
        });
    check(20, shifted, |setup| Pair::new(&setup).assert_agree_for(40));
}
