//! Paths, beside `pathfinding` and `grid_pathfinding`.

use grid_pathfinding::PathingGrid;
use grid_util::{grid::ValueGrid, point::Point};
use pathfinding::directed::astar::astar;
use sim_ai::IntVector2D;
use sim_ai::geometry::Neighbourhood::{self, Four, Octile, OctileCuttingCorners};
use sim_ai::path::{PathSearch, PreparedMap};

use crate::maps::Course;
use crate::moving_ai::Problem;
use crate::race::{race, time};

pub(crate) fn with_tile_costs(course: &Course) {
    beside_astar::<false>(course, Four);
    beside_astar::<true>(course, Octile);
}

fn beside_astar<const DIAGONALS: bool>(course: &Course, moves: Neighbourhood) {
    let theirs = |&[from, to]: &Problem| {
        let estimate = |&(x, y): &(i32, i32)| {
            let (across, down) = (x.abs_diff(to.x), y.abs_diff(to.y));
            if DIAGONALS { 70 * across.max(down) + 29 * across.min(down) } else { across + down }
        };
        astar(
            &from.into(),
            |&tile| course.steps::<DIAGONALS>(tile),
            estimate,
            |&tile| tile == to.into(),
        )
    };
    let cost_of = |tile| course.cost_of(tile);
    let mut map = PreparedMap::new(moves, course.map.bounds, cost_of);
    for problem @ &[from, to] in &course.problems {
        let cost =
            theirs(problem).map(|(_, cost)| f64::from(cost) / if DIAGONALS { 70.0 } else { 1.0 });
        let ours = map.find(from, to).map(|path| path.exact_cost());
        approx::assert_relative_eq!(ours.unwrap(), cost.unwrap(), max_relative = 1e-4);
    }

    let name = |map| format!("A* with tile costs, {moves:?}, {map} / pathfinding");
    race(&name("prepared"), &course.problems, |&[from, to]| map.find(from, to), theirs);
    let search = PathSearch::new(moves, u32::MAX);
    race(&name("closure"), &course.problems, |&[from, to]| search.find(from, to, cost_of), theirs);
}

/// The peer's diagonals always cut corners, so that is the rule that both follow.
pub(crate) fn on_uniform_ground(course: &Course) {
    let bounds = course.map.bounds;
    for (name, moves) in [("Four", Four), ("diagonals", OctileCuttingCorners)] {
        let mut grid = PathingGrid::new(bounds.width.into(), bounds.height.into(), false);
        grid.allow_diagonal_move = moves != Four;
        bounds.tiles().for_each(|tile| grid.set(tile.x, tile.y, !course.map.is_open(tile)));
        grid.generate_components();
        let point = |tile: IntVector2D| Point::new(tile.x, tile.y);
        let mut map = uniform(course, moves);
        race(
            &format!("uniform ground, {name} / grid_pathfinding"),
            &course.problems,
            |&[from, to]| map.find(from, to).expect("each problem has a path"),
            |&[from, to]| grid.get_path_single_goal(point(from), point(to), false),
        );
    }
}

/// What it costs to prepare a map, and then to shut a tile or open it again.
pub(crate) fn preparation(course: &Course) {
    let preparing = (0..3).map(|_| time(|| uniform(course, Octile))).min().unwrap_or_default();
    let mut map = uniform(course, Octile);
    let edits = course.problems.iter().flat_map(|&[tile, _]| [(tile, None), (tile, Some(1))]);
    let mut edit_all = |_| time(|| edits.clone().for_each(|(tile, cost)| map.set_cost(tile, cost)));
    let editing = (0..3).map(&mut edit_all).min().unwrap_or_default() / edits.count() as u32;
    println!("{:<56}{preparing:>10.1?}\n{:<56}{editing:>10.1?}", "preparing to jump", "one edit");
}

fn uniform(course: &Course, moves: Neighbourhood) -> PreparedMap {
    PreparedMap::new(moves, course.map.bounds, |tile| course.map.is_open(tile).then_some(1))
}
