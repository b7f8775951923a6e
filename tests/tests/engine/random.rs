//! Random battles for the property tests. A failing one shrinks by losing units.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, sample};
use sim_core::Board;
use sim_tests::setup::{Recipe, Setup, Tactics};

/// The widths, heights and greatest number of units that a battle may have.
#[derive(Clone, Debug)]
pub(crate) struct Shape(pub RangeInclusive<i32>, pub RangeInclusive<i32>, pub usize);

pub(crate) const TINY: Shape = Shape(1..=3, 1..=3, 8);
pub(crate) const CLASSIC: Shape = Shape(16..=16, 8..=8, 16);
pub(crate) const CROWDED: Shape = Shape(2..=10, 2..=10, 60);
pub(crate) const ROW: Shape = Shape(1..=70, 1..=2, 20);
pub(crate) const COLUMN: Shape = Shape(1..=2, 1..=70, 20);
/// The engine cuts the board into blocks of 8 x 8 tiles.
pub(crate) const SEVERAL_BLOCKS: Shape = Shape(7..=33, 7..=33, 50);
pub(crate) const SPARSE: Shape = Shape(30..=90, 30..=90, 30);
pub(crate) const SKIRMISH: Shape = Shape(7..=20, 7..=14, 40);

pub(crate) fn battles(shape: Shape, recipe: Recipe) -> impl Strategy<Value = Setup> {
    let Shape(widths, heights, most_units) = shape;
    let seeds = collection::vec(any::<u64>().no_shrink(), 1..=most_units);
    (widths, heights, seeds).prop_map(move |(width, height, seeds)| {
        let board = Board::new(width, height).unwrap();
        Setup::classic(board, seeds.iter().map(|&seed| recipe.unit(board, seed)).collect())
    })
}

/// Battles of every shape, from one recipe.
pub(crate) fn battles_of(recipe: Recipe) -> impl Strategy<Value = Setup> {
    let shapes = vec![TINY, CLASSIC, CROWDED, ROW, COLUMN, SEVERAL_BLOCKS, SPARSE];
    sample::select(shapes).no_shrink().prop_flat_map(move |shape| battles(shape, recipe))
}

/// Battles of every shape and recipe, under the classic rules.
pub(crate) fn any_classic_battle() -> impl Strategy<Value = Setup> {
    let recipes =
        vec![Recipe::CLASSIC, Recipe::TEAMS, Recipe::SUPPORT, Recipe::ALTERED, Recipe::EVERYTHING];
    sample::select(recipes).no_shrink().prop_flat_map(battles_of)
}

pub(crate) fn tactical_battles(shape: Shape, tactics: Tactics) -> impl Strategy<Value = Setup> {
    let Shape(widths, heights, most_units) = shape;
    let seeds = collection::vec(any::<u64>().no_shrink(), 1..=most_units);
    // Another size would be another map, so only the units shrink.
    ((widths, heights, any::<u64>()).no_shrink(), seeds).prop_map(move |(field, units)| {
        let (width, height, seed) = field;
        tactics.battle_of(Board::new(width, height).unwrap(), &units, seed)
    })
}

/// Battles of several shapes, of one sort.
pub(crate) fn tactical_battles_of(tactics: Tactics) -> impl Strategy<Value = Setup> {
    let shapes = sample::select(vec![TINY, CLASSIC, CROWDED, SKIRMISH]).no_shrink();
    shapes.prop_flat_map(move |shape| tactical_battles(shape, tactics))
}

/// Battles of every sort, half of them under the classic rules.
pub(crate) fn any_battle() -> impl Strategy<Value = Setup> {
    let sorts = vec![
        Tactics::STACKS,
        Tactics::TERRAIN,
        Tactics::CROWDS,
        Tactics::MISSIONS,
        Tactics::CASTERS,
        Tactics::BUILT_IN,
    ];
    let tactical = sample::select(sorts).no_shrink().prop_flat_map(tactical_battles_of);
    prop_oneof![any_classic_battle(), tactical]
}

/// Runs `test` on `cases` values, the same ones every time.
pub(crate) fn check<T: Debug>(cases: u32, values: impl Strategy<Value = T>, test: impl Fn(T)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}
