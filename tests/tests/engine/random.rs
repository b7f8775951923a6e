//! Random battles for the property tests. A failing one shrinks by losing units.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, sample};
use sim_core::Board;
use sim_tests::setup::{Recipe, Setup};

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

pub(crate) fn battles(shape: Shape, recipe: Recipe) -> impl Strategy<Value = Setup> {
    let Shape(widths, heights, most_units) = shape;
    let seeds = collection::vec(any::<u64>().no_shrink(), 1..=most_units);
    (widths, heights, seeds).prop_map(move |(width, height, seeds)| {
        let board = Board::new(width, height).unwrap();
        Setup { board, units: seeds.iter().map(|&seed| recipe.unit(board, seed)).collect() }
    })
}

/// Battles of every shape, from one recipe.
pub(crate) fn battles_of(recipe: Recipe) -> impl Strategy<Value = Setup> {
    let shapes = vec![TINY, CLASSIC, CROWDED, ROW, COLUMN, SEVERAL_BLOCKS, SPARSE];
    sample::select(shapes).no_shrink().prop_flat_map(move |shape| battles(shape, recipe))
}

/// Battles of every shape and recipe.
pub(crate) fn any_battle() -> impl Strategy<Value = Setup> {
    let recipes =
        vec![Recipe::CLASSIC, Recipe::TEAMS, Recipe::SUPPORT, Recipe::ALTERED, Recipe::EVERYTHING];
    sample::select(recipes).no_shrink().prop_flat_map(battles_of)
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
