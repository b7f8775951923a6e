use rstest::rstest;

use super::open_ground;
use crate::IntVector2D;
use crate::geometry::Neighbourhood::{self, *};
use crate::geometry::{Bounds, Measure};
use crate::path::{Path, PathError, PathSearch, PreparedMap};
use crate::test_maps::{ROUGH, TestMap, assert_same_cost};

fn edit(map: &mut TestMap, prepared: &mut PreparedMap, terrain: &[Option<u32>]) {
    let (tile, cost) = (map.any_tile(), map.pick(terrain));
    map.costs.remove(&tile);
    map.costs.extend(cost.map(|cost| (tile, cost)));
    prepared.set_cost(tile, cost);
}

#[test]
fn on_rough_ground_it_answers_as_a_search_of_the_closure_does() {
    for (seed, moves) in (0..60).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 9, &ROUGH);
        let mut prepared = PreparedMap::new(moves, map.bounds, map.cost_of()).with_budget(150);
        for _ in 0..20 {
            edit(&mut map, &mut prepared, &ROUGH);
            let (from, to) = (map.any_tile(), map.any_tile());
            let (search, cost_of) = (PathSearch::new(moves, 150), map.cost_of());
            assert_eq!(prepared.find(from, to), search.find(from, to, cost_of));
            let within = search.find_within(from, to, Measure::Euclidean, 2..=3, cost_of);
            assert_eq!(prepared.find_within(from, to, Measure::Euclidean, 2..=3), within);
            let is_goal = |tile: IntVector2D| tile.x == to.x;
            assert_eq!(
                prepared.find_nearest(from, is_goal),
                search.find_nearest(from, is_goal, cost_of)
            );
        }
    }
}

#[rstest]
fn jumps_find_a_cheapest_path_and_an_edit_is_as_good_as_a_new_map(
    #[values(Four, Octile, OctileCuttingCorners)] moves: Neighbourhood,
) {
    for seed in 0..120 {
        let mut terrain = vec![Some(3); [3, 4, 8, 40][seed as usize % 4]];
        terrain[0] = None;
        let mut map = TestMap::new(seed, 8, &terrain);
        let mut prepared = PreparedMap::new(moves, map.bounds, map.cost_of());
        (0..30).for_each(|_| edit(&mut map, &mut prepared, &terrain[..3]));
        assert!(prepared.jumps());

        let from = map.any_tile();
        let mut new = PreparedMap::new(moves, map.bounds, map.cost_of());
        let cheapest = map.cheapest(moves, from);
        for to in map.bounds.tiles() {
            let (path, cost) = (prepared.find(from, to).ok(), cheapest.get(&to).copied());
            assert_eq!(path, new.find(from, to).ok(), "seed {seed}");
            assert_same_cost(path.as_ref().map(Path::exact_cost), cost);
            assert_same_cost(path.map(|path| map.walk(moves, from, &path.steps)), cost);
        }
    }
}

#[test]
fn it_jumps_just_while_the_ground_is_uniform() {
    let mud = |tile: IntVector2D| Some(if tile == [1, 1].into() { 9 } else { 2 });
    let mut map = PreparedMap::new(Octile, Bounds::new(50, 50), mud);
    let find = |map: &mut PreparedMap| {
        map.find([0, 0], [40, 40]).map(|path| (path.cost, path.explored == 1))
    };
    assert_eq!((map.jumps(), find(&mut map)), (false, Ok((115, false))));
    map.set_cost([1, 1], Some(2));
    assert_eq!((map.jumps(), find(&mut map)), (true, Ok((114, true))));
    map.set_cost([1, 1], Some(9));
    assert_eq!((map.jumps(), find(&mut map)), (false, Ok((115, false))));
}

#[rstest]
#[case(Four, [[0, 1], [1, 1], [2, 1]].as_slice())]
#[case(Octile, [[1, 1], [2, 1]].as_slice())]
fn a_jumping_path_takes_its_turns_first(#[case] moves: Neighbourhood, #[case] steps: &[[i32; 2]]) {
    let path =
        PreparedMap::new(moves, Bounds::new(3, 3), open_ground).find([0, 0], [2, 1]).unwrap();
    assert_eq!(path.steps.into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>(), steps);
}

#[test]
fn it_finds_its_own_cheapest_tile() {
    let mut map = PreparedMap::new(Eight, Bounds::new(50, 50), |_| Some(2));
    assert_eq!(map.find([0, 0], [40, 20]).map(|path| path.explored), Ok(40));
}

#[test]
fn a_run_longer_than_a_jump_can_hold_is_still_found() {
    let mut map = PreparedMap::new(Octile, Bounds::new(u16::MAX, 2), open_ground);
    assert_eq!(map.find([0, 0], [65_534, 1]).map(|path| path.steps.len()), Ok(65_534));
}

#[rstest]
fn off_the_map_and_on_an_empty_one_nothing_is_reachable(
    #[values(Octile, Hex)] moves: Neighbourhood,
    #[values(Bounds::new(0, 0), Bounds::new(3, 0), Bounds::new(3, 3))] bounds: Bounds,
) {
    let mut map = PreparedMap::new(moves, bounds, open_ground);
    for outside in [[-1, 0], [3, 3], [i32::MIN, i32::MAX]] {
        map.set_cost(outside, Some(1));
        for (from, to) in [(outside, [0, 0]), ([0, 0], outside), (outside, outside)] {
            assert_eq!(map.find(from, to), Err(PathError::Unreachable));
        }
        assert_eq!(map.find_nearest(outside, |_| true), Err(PathError::Unreachable));
    }
}
