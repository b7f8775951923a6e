use std::cell::Cell;

use super::*;
use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::geometry::Neighbourhood::{self, *};
use crate::test_maps::{ROUGH, TestMap, assert_same_cost};

fn open_ground(_: IntVector2D) -> Option<u32> {
    Some(1)
}

#[test]
fn a_field_outwards_has_the_cheapest_cost_from_any_source_up_to_its_limit() {
    for (seed, moves) in (0..120).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 6, &ROUGH);
        let (sources, limit) = ([map.any_tile(), map.any_tile()], map.pick(&[0, 3, 7, 1000]));
        let field =
            FieldSearch::new(moves, map.bounds).up_to(limit).outwards(sources, map.cost_of());
        let from_each = sources.map(|source| map.cheapest(moves, source));
        for tile in map.bounds.tiles() {
            let costs = from_each.iter().filter_map(|costs| costs.get(&tile).copied());
            let expected = costs.reduce(f64::min).filter(|&cost| cost <= limit.into());
            assert_same_cost(field.exact_cost(tile), expected);
            assert_eq!(field.cost(tile), expected.map(|cost| cost.ceil() as u32));
            assert_eq!(field.tiles().any(|(listed, _)| listed == tile), expected.is_some());
        }
    }
}

#[test]
fn following_a_field_costs_what_it_says_in_either_flow() {
    for (seed, moves) in (0..60).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 4, &ROUGH);
        let source = map.any_tile();
        map.costs.insert(source, 3);
        let (search, cost_of) = (FieldSearch::new(moves, map.bounds), map.cost_of());
        let (towards, outwards) =
            (search.towards([source], cost_of), search.outwards([source], cost_of));
        for tile in map.bounds.tiles() {
            let there = map.cheapest(moves, tile).get(&source).copied();
            assert_same_cost(towards.exact_cost(tile), cost_of(tile).and(there));
            let walked = towards.path(tile, cost_of).map(|steps| map.walk(moves, tile, &steps));
            assert_same_cost(walked, there);
            let walked = outwards.path(tile, cost_of).map(|steps| map.walk(moves, source, &steps));
            assert_same_cost(walked, outwards.exact_cost(tile));
        }
    }
}

#[test]
fn a_field_that_stops_at_a_walker_gives_it_the_same_steps_and_no_wrong_cost() {
    let mut early = DistanceField::default();
    for (seed, moves) in (0..600).zip(Neighbourhood::ALL.into_iter().cycle()) {
        let mut map = TestMap::new(seed, 6, &ROUGH);
        let (goal, walker) = (map.any_tile(), map.any_tile());
        map.costs.insert(walker, 2);
        let (search, cost_of) = (FieldSearch::new(moves, map.bounds), map.cost_of());
        let whole = search.towards([goal], cost_of);
        early.refill(search.until(walker), Flow::Towards, [goal], cost_of);
        assert!(early.steps_towards(walker, cost_of).eq(whole.steps_towards(walker, cost_of)));
        assert_eq!(early.path(walker, cost_of), whole.path(walker, cost_of));
        assert!(early.tiles().all(|(tile, cost)| whole.cost(tile) == Some(cost)));
    }
}

#[test]
fn a_walker_and_its_goal_may_both_be_walls() {
    let cost_of = |tile: IntVector2D| (tile.x != 0 && tile.x != 3).then_some(2);
    let field = FieldSearch::new(Four, Bounds::new(4, 1)).until([0, 0]).towards([[3, 0]], cost_of);
    assert_eq!(field.to_string(), "5 3 1 0\n");
    assert_eq!(field.step_towards([2, 0], cost_of), Some([3, 0].into()));
}

#[test]
fn a_limit_or_a_walker_keeps_the_search_small() {
    let asked = Cell::new(0);
    let counted = |_| Some(1).inspect(|_| asked.set(asked.get() + 1));
    let range = FieldSearch::new(Four, Bounds::new(u16::MAX, u16::MAX)).up_to(2);
    assert_eq!(range.outwards([[900, 900]], counted).tiles().count(), 13);
    let chase = FieldSearch::new(Four, Bounds::around([0, 0], 32)).until([0, 0]);
    assert_eq!(chase.towards([[20, 0]], counted).tiles().count(), 21);
    assert!(asked.get() < 200, "{asked:?}");
}

#[test]
fn ties_go_clockwise_from_north_and_a_closed_tile_is_passed_over() {
    let field = FieldSearch::new(Four, Bounds::new(5, 5)).towards([[4, 0]], open_ground);
    assert!(field.steps_towards([2, 2], open_ground).eq([[2, 1].into(), [3, 2].into()]));
    assert_eq!(field.step_towards([2, 2], open_ground), Some([2, 1].into()));
    let crowded = |tile: IntVector2D| (tile.y != 1).then_some(1);
    assert_eq!(field.step_towards([2, 2], crowded), Some([3, 2].into()));
    assert_eq!(field.step_towards([4, 2], crowded), None);
    assert_eq!(field.step_towards([4, 0], open_ground), None);
}

#[test]
fn a_step_away_gets_farther_or_is_not_taken() {
    let search = FieldSearch::new(Four, Bounds::new(5, 1));
    let steps_away = |field: DistanceField| {
        [0, 1, 2, 3, 4].map(|x| field.step_away([x, 0], open_ground).map(|to| to.x))
    };
    let whole = search.towards([[1, 0]], open_ground);
    assert_eq!(steps_away(whole), [None, Some(2), Some(3), Some(4), None]);
    let near = search.up_to(1).towards([[0, 0]], open_ground);
    assert_eq!(steps_away(near), [Some(1), Some(2), Some(3), None, None]);
}

#[test]
fn off_the_map_and_on_an_empty_one_there_is_nothing() {
    let far = IntVector2D::new(i32::MIN, i32::MAX);
    let never = |_| -> Option<u32> { unreachable!("there is no tile to ask about") };
    for bounds in [Bounds::new(0, 0), Bounds::new(0, 4), Bounds::new(3, 3)] {
        let search = FieldSearch::new(Octile, bounds);
        for search in [search, search.up_to(u32::MAX), search.up_to(1).until(far)] {
            let field = search.towards([far, [-1, 0].into()], never);
            assert_eq!((field.tiles().count(), field.cost(far)), (0, None));
            assert_eq!((field.step_towards(far, never), field.step_away(far, never)), (None, None));
            assert_eq!(field.path(far, never), None);
        }
    }
}

#[test]
fn a_cost_too_great_to_hold_is_out_of_reach() {
    let field =
        FieldSearch::new(Four, Bounds::new(3, 1)).outwards([[0, 0]], |_| Some(u32::MAX - 1));
    assert_eq!([1, 2].map(|x| field.cost([x, 0])), [Some(u32::MAX - 1), None]);
}
