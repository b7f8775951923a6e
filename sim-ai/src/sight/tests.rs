use rstest::rstest;

use super::*;
use crate::IntVector2D;
use crate::geometry::Bounds;
use crate::geometry::Measure::{self, *};
use crate::test_maps::TestMap;

fn pillars(seed: u64) -> TestMap {
    let mut terrain = vec![Some(1); 2 + seed as usize % 12];
    terrain[0] = None;
    TestMap::new(seed, 10, &terrain)
}

/// The rule as it is written, in floating point.
fn by_the_rule(from: IntVector2D, to: IntVector2D, blocks: impl Fn(IntVector2D) -> bool) -> bool {
    let long = f64::from(from.chebyshev_distance(to));
    let roundings: [fn(f64) -> f64; 2] = [|n| (n + 0.5).floor(), |n| (n - 0.5).ceil()];
    roundings.into_iter().any(|round| {
        (1..long as i32).all(|step| {
            let along = |a: i32, b: i32| a + round(f64::from((b - a) * step) / long) as i32;
            !blocks(IntVector2D::new(along(from.x, to.x), along(from.y, to.y)))
        })
    })
}

#[test]
fn a_line_follows_the_rule_is_symmetric_and_names_a_wall() {
    for seed in 0..200 {
        let mut map = pillars(seed);
        let from = map.any_tile();
        let blocks = |tile| !map.costs.contains_key(&tile);
        for to in map.bounds.tiles() {
            let is_clear = by_the_rule(from, to, blocks);
            assert_eq!(line_of_sight(from, to, blocks), is_clear, "{seed}: {from} to {to}");
            assert_eq!(line_of_sight(to, from, blocks), is_clear, "{seed}: {to} to {from}");
            assert!(obstacle(from, to, blocks).is_none_or(blocks));
        }
    }
}

#[rstest]
fn a_field_of_view_is_each_tile_that_is_seen_once(
    #[values(Manhattan, Chebyshev, Euclidean, Hex)] measure: Measure,
) {
    for seed in 0..200 {
        let mut map = pillars(seed);
        let (from, vision) = (map.any_tile(), Vision::new(measure, map.pick(&[0, 1, 8, u32::MAX])));
        let blocks = |tile| !map.costs.contains_key(&tile);
        let mut view = vision.field_of_view(from, blocks);
        view.sort();
        let seen = Bounds::around([0, 0], 11).tiles().filter(|&to| vision.sees(from, to, blocks));
        assert_eq!(view, seen.collect::<Vec<_>>(), "seed {seed}");

        let mut lit = vision.lighting_walls().field_of_view(from, blocks);
        lit.retain(|&tile| view.contains(&tile) || !blocks(tile));
        lit.sort();
        assert_eq!(lit, view, "seed {seed}");
    }
}

#[test]
fn one_line_must_be_clear_all_the_way() {
    let walls = |walls: [[i32; 2]; 2]| move |tile: IntVector2D| walls.contains(&tile.into());
    assert_eq!(obstacle([0, 0], [4, 2], walls([[1, 0], [3, 1]])), None);
    assert_eq!(obstacle([0, 0], [4, 2], walls([[1, 0], [3, 2]])), Some([3, 2].into()));
    assert_eq!(obstacle([0, 0], [4, 2], walls([[1, 1], [1, 0]])), Some([1, 0].into()));
}

#[test]
fn lit_walls_leave_no_gap_in_a_room() {
    let (room, vision) = (Bounds::new(12, 3), Vision::new(Euclidean, 20));
    let blocks = |tile| !room.contains(tile);
    assert_eq!(vision.lighting_walls().field_of_view([0, 0], blocks).len(), 14 * 5);
    assert!(vision.field_of_view([0, 0], blocks).len() < 14 * 5);
}

#[test]
fn the_far_corners_of_the_grid_do_not_overflow() {
    assert!(!line_of_sight([i32::MIN; 2], [i32::MAX; 2], |_| true));
    for corner in [[i32::MIN; 2], [i32::MAX; 2]] {
        assert_eq!(Vision::new(Chebyshev, 3).field_of_view(corner, |_| false)[0], corner.into());
    }
}
