use rstest::rstest;

use super::open_ground;
use crate::IntVector2D;
use crate::geometry::Measure::{self, Chebyshev, Euclidean, Manhattan};
use crate::geometry::Neighbourhood::{self, *};
use crate::path::{Path, PathError, PathSearch};
use crate::test_maps::{ROUGH, TestMap, assert_same_cost};

#[test]
fn in_every_neighbourhood_a_path_is_cheapest_and_costs_what_it_says() {
    for (seed, moves) in (0..600).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 9, &ROUGH);
        let (from, to) = (map.any_tile(), map.any_tile());
        let cheapest = map.cheapest(moves, from).get(&to).copied();
        let path = PathSearch::new(moves, 19 * 19).find(from, to, map.cost_of()).ok();
        assert_same_cost(path.as_ref().map(Path::exact_cost), cheapest);
        assert_same_cost(path.as_ref().map(|path| map.walk(moves, from, &path.steps)), cheapest);
        assert_eq!(path.map(|path| path.cost), cheapest.map(|cost| cost.ceil() as u64));
    }
}

#[rstest]
fn a_path_into_range_is_the_cheapest_to_any_tile_in_it(
    #[values(Manhattan, Chebyshev, Euclidean, Measure::Hex)] measure: Measure,
) {
    for (seed, moves) in (0..600).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 9, &[None, Some(2), Some(2), Some(2), Some(2), Some(3)]);
        let (from, to) = (map.any_tile(), map.any_tile());
        let (least, most) = (map.pick(&[0, 1, 3]), map.pick(&[0, 1, 2, 4, 7, u32::MAX]));
        let in_range = |tile| (least.into()..=most.into()).contains(&measure.distance(tile, to));
        let costs = map.cheapest(moves, from).into_iter().filter(|&(tile, _)| in_range(tile));

        let search = PathSearch::new(moves, 19 * 19).cheapest_tile(2);
        let path = search.find_within(from, to, measure, least..=most, map.cost_of()).ok();
        assert_same_cost(
            path.as_ref().map(Path::exact_cost),
            costs.map(|(_, cost)| cost).reduce(f64::min),
        );
        assert!(path.is_none_or(|path| in_range(*path.steps.last().unwrap_or(&from))));
    }
}

#[rstest]
fn a_path_into_range_explores_little_on_open_ground(
    #[values(Four, Eight, Octile)] moves: Neighbourhood,
    #[values(Manhattan, Chebyshev)] measure: Measure,
    #[values([60, 0], [40, 40])] to: [i32; 2],
) {
    let path = PathSearch::new(moves, 10_000)
        .find_within([0, 0], to, measure, 1..=1, open_ground)
        .unwrap();
    assert!(path.explored as usize <= 4 * path.steps.len(), "{path}");
}

#[rstest]
fn the_way_to_the_nearest_goal_is_straight_on_open_ground(
    #[values(Four, Eight, EightCuttingCorners, Octile)] moves: Neighbourhood,
    #[values([1, 0], [-1, 0], [0, 1], [0, -1])] step: [i32; 2],
) {
    let step = IntVector2D::from(step);
    let is_goal = |tile: IntVector2D| tile.x * step.x + tile.y * step.y == 6;
    let path = PathSearch::new(moves, 500).find_nearest([0, 0], is_goal, open_ground).unwrap();
    assert_eq!(path.steps, [1, 2, 3, 4, 5, 6].map(|steps| step * steps));
}

#[test]
fn a_diagonal_of_root_two_is_shown_unrounded() {
    let path = PathSearch::new(Octile, 9).find([0, 0], [2, 1], open_ground).unwrap();
    assert_eq!(path.to_string(), "(1, 1) → (2, 1): cost 2.41, 2 tiles explored");
    assert_eq!(path.cost, 3);
}

#[test]
fn the_greatest_costs_and_distances_do_not_overflow() {
    let search = PathSearch::new(Octile, 50).cheapest_tile(u32::MAX);
    let (from, to, over) =
        ([i32::MIN; 2], [i32::MAX; 2], Err(PathError::OverBudget { budget: 50 }));
    assert_eq!(search.find(from, to, open_ground), over);
    assert_eq!(search.find_within(from, to, Euclidean, 0..=9, open_ground), over);
}
