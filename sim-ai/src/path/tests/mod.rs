mod goals;
mod prepared;

use std::collections::{BTreeMap, BTreeSet};

use rand_pcg::{Pcg32, rand_core::Rng};
use rstest::rstest;

use super::*;
use crate::IntVector2D;
use crate::geometry::Neighbourhood::{self, Eight, EightCuttingCorners, Four};

fn open_ground(_: IntVector2D) -> Option<u32> {
    Some(1)
}

#[rstest]
#[case::east_before_south(Four, [2, 2], &[[1, 0], [2, 0], [2, 1], [2, 2]])]
#[case::west_before_south(Four, [-1, 1], &[[-1, 0], [-1, 1]])]
#[case::north_before_east(Four, [2, -2], &[[0, -1], [0, -2], [1, -2], [2, -2]])]
#[case::north_before_west(Four, [-1, -1], &[[0, -1], [-1, -1]])]
#[case::diagonals_first(Eight, [3, 2], &[[1, 1], [2, 2], [3, 2]])]
#[case::no_zigzag(Eight, [3, 0], &[[1, 0], [2, 0], [3, 0]])]
#[case::already_there(Four, [0, 0], &[])]
fn ties_on_open_ground_go_as_documented(
    #[case] neighbourhood: Neighbourhood,
    #[case] to: [i32; 2],
    #[case] steps: &[[i32; 2]],
) {
    let path = PathSearch::new(neighbourhood, 100).find([0, 0], to, open_ground).unwrap();
    assert_eq!(path.steps.into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>(), steps);
}

#[test]
fn of_equally_cheap_goals_the_first_in_reading_order_wins() {
    let goals = [[0, 2], [2, 0], [-2, 0], [0, -3]].map(IntVector2D::from);
    let search = PathSearch::new(Four, 100);
    let path = search.find_nearest([0, 0], |tile| goals.contains(&tile), open_ground).unwrap();
    assert_eq!(path.steps.last(), Some(&goals[2]));
}

#[rstest]
fn open_ground_takes_one_tile_of_budget_a_step(#[values(Four, Eight)] steps: Neighbourhood) {
    let find = |budget| PathSearch::new(steps, budget).find([0, 0], [300, 200], open_ground);
    let length = u32::try_from(steps.distance([0, 0], [300, 200])).unwrap();
    assert_eq!(find(length).map(|path| path.explored), Ok(length));
    assert_eq!(find(length - 1), Err(PathError::OverBudget { budget: length - 1 }));
}

#[rstest]
#[case::walled_in([0, 0], [9, 9], PathError::Unreachable)]
#[case::goal_is_a_wall([9, 9], [1, 0], PathError::Unreachable)]
#[case::walled_out_on_an_endless_map([9, 9], [0, 0], PathError::OverBudget { budget: 500 })]
#[case::far_corners([i32::MIN; 2], [i32::MAX; 2], PathError::OverBudget { budget: 500 })]
fn a_failed_search_says_why(
    #[case] from: [i32; 2],
    #[case] to: [i32; 2],
    #[case] error: PathError,
) {
    let ring_of_walls = |tile| (Eight.distance(tile, [0, 0]) != 1).then_some(1);
    assert_eq!(PathSearch::new(Four, 500).find(from, to, ring_of_walls), Err(error));
}

#[rstest]
#[case(0, 3)]
#[case(u32::MAX, 3 * u64::from(u32::MAX))]
fn extreme_costs_are_counted_soundly(#[case] each: u32, #[case] total: u64) {
    let path = PathSearch::new(Four, 100).find([0, 0], [3, 0], |_| Some(each));
    assert_eq!(path.map(|path| path.cost), Ok(total));
}

/// The documented rule, with no heap. Unguided, it is Dijkstra's search, and needs no estimate.
fn plain_search(
    neighbourhood: Neighbourhood,
    costs: &BTreeMap<IntVector2D, u32>,
    to: IntVector2D,
    guided: bool,
) -> Option<(Vec<IntVector2D>, u64)> {
    let mut best = BTreeMap::from([(IntVector2D::ZERO, (Vec::new(), 0))]);
    let mut done = BTreeSet::new();
    loop {
        let waiting = best.iter().filter(|(tile, _)| !done.contains(*tile));
        let (&tile, way) = waiting.min_by_key(|&(&tile, (_, cost))| {
            let estimate = if guided { neighbourhood.distance(tile, to) } else { 0 };
            (cost + estimate, tile.manhattan_distance(to), tile)
        })?;
        let (steps, cost) = way.clone();
        if tile == to {
            return Some((steps, cost));
        }
        done.insert(tile);
        for next in neighbourhood.steps(tile, |next| costs.contains_key(&next)) {
            let cost = cost + u64::from(costs[&next]);
            if best.get(&next).is_none_or(|&(_, known)| cost < known) {
                best.insert(next, ([steps.as_slice(), &[next]].concat(), cost));
            }
        }
    }
}

#[rstest]
fn on_random_maps_paths_are_cheapest_and_follow_the_tie_break(
    #[values(Four, Eight, EightCuttingCorners)] neighbourhood: Neighbourhood,
) {
    let mut found = 0;
    for seed in 0..300 {
        let mut random = Pcg32::new(seed, 0);
        let tiles: Vec<_> = (0..81).map(|n| IntVector2D::new(n % 9 - 4, n / 9 - 4)).collect();
        let to = tiles[random.next_u32() as usize % tiles.len()];
        let terrain = [None, Some(1), Some(1), Some(1), Some(4)];
        let costs: BTreeMap<_, _> = tiles
            .into_iter()
            .filter_map(|tile| Some((tile, terrain[random.next_u32() as usize % terrain.len()]?)))
            .collect();

        let (search, cost_of) = (PathSearch::new(neighbourhood, 81), |t| costs.get(&t).copied());
        let path = search.find([0, 0], to, cost_of).ok().map(|path| (path.steps, path.cost));
        assert_eq!(path, plain_search(neighbourhood, &costs, to, true), "seed {seed}");

        let cheapest = plain_search(neighbourhood, &costs, to, false).map(|(_, cost)| cost);
        let nearest = search.find_nearest([0, 0], |tile| tile == to, cost_of);
        assert_eq!(path.map(|(_, cost)| cost), cheapest, "seed {seed}");
        assert_eq!(nearest.ok().map(|path| path.cost), cheapest, "seed {seed}");
        found += u32::from(cheapest.is_some());
    }
    assert!((150..300).contains(&found), "the maps should be a mix, but {found} had a path");
}
