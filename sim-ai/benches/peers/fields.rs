//! Distance fields, beside `pathfinding`.

use pathfinding::directed::dijkstra::dijkstra_all;
use sim_ai::field::FieldSearch;
use sim_ai::geometry::Neighbourhood::{self, Four, Octile};

use crate::{maps::Course, moving_ai::Problem, race::race};

pub(crate) fn whole(course: &Course) {
    beside_dijkstra::<false>(course, Four);
    beside_dijkstra::<true>(course, Octile);
}

fn beside_dijkstra<const DIAGONALS: bool>(course: &Course, moves: Neighbourhood) {
    let search = FieldSearch::new(moves, course.map.bounds);
    let ours = |&[from, _]: &Problem| search.outwards([from], |tile| course.cost_of(tile));
    let theirs =
        |&[from, _]: &Problem| dijkstra_all(&from.into(), |&tile| course.steps::<DIAGONALS>(tile));
    let cases = &course.problems[..course.problems.len().min(3)];
    // The peer leaves out the source.
    assert_eq!(ours(&cases[0]).tiles().count(), theirs(&cases[0]).len() + 1);
    race(&format!("a whole field, {moves:?} / pathfinding"), cases, ours, theirs);
}
