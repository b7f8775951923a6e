//! Fields of view, beside `bracket-pathfinding`.

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, Point, field_of_view_set};
use sim_ai::{geometry::Measure, sight::Vision};

use crate::{maps::Course, moving_ai::Map, race::race};

impl BaseMap for Map {
    fn is_opaque(&self, index: usize) -> bool {
        !self.open[index]
    }
}

impl Algorithm2D for Map {
    fn dimensions(&self) -> Point {
        Point::new(self.bounds.width, self.bounds.height)
    }
}

/// The peer's default algorithm, in its quicker form, which leaves the tiles in a set.
pub(crate) fn field_of_view(course: &Course) {
    for radius in [8, 30] {
        let vision = Vision::new(Measure::Euclidean, radius).lighting_walls();
        race(
            &format!("field of view, radius {radius} / bracket-pathfinding"),
            &course.problems,
            |&[eye, _]| vision.field_of_view(eye, |tile| !course.map.is_open(tile)),
            |&[eye, _]| {
                field_of_view_set(Point::new(eye.x, eye.y), radius.cast_signed(), &course.map)
            },
        );
    }
}
