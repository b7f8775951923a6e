//! Finds the subscribers near an event without looking at the others.

use std::hash::Hash;

use super::{Lookup, Subscription};
use crate::IntVector2D;

const CELL_SIDE: i32 = 16;

/// The cells that a detection range overlaps, as the top left one and the bottom right one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Span(IntVector2D, IntVector2D);

impl Span {
    pub(super) fn around(centre: IntVector2D, range: u8) -> Self {
        let corner = IntVector2D::new(1, 1) * i32::from(range);
        Self(cell_of(centre - corner), cell_of(centre + corner))
    }

    fn cells(self) -> impl Iterator<Item = IntVector2D> {
        let Self(first, last) = self;
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| IntVector2D::new(x, y)))
    }
}

fn cell_of(tile: IntVector2D) -> IntVector2D {
    IntVector2D::new(tile.x.div_euclid(CELL_SIDE), tile.y.div_euclid(CELL_SIDE))
}

/// A caster and its ranges for one topic.
#[derive(Clone, Copy, Debug)]
pub(super) struct Listener {
    pub(super) caster: usize,
    pub(super) detection_range: u8,
    pub(super) casting_range: u8,
}

impl Listener {
    pub(super) const fn new<Topic>(caster: usize, to: &Subscription<Topic>) -> Self {
        Self { caster, detection_range: to.detection_range, casting_range: to.casting_range }
    }
}

/// A subscriber is listed in every cell that its range touches, not just the one it stands in.
/// So an event needs to look in one cell only, and a cell's border hides no one.
#[derive(Clone, Debug)]
pub(super) struct Coverage<Topic> {
    cells: Lookup<(Topic, IntVector2D), Vec<Listener>>,
    /// The lists of cells that everyone has left, for the next new cells to use.
    spare: Vec<Vec<Listener>>,
}

impl<Topic: Copy + Eq + Hash> Coverage<Topic> {
    pub(super) fn new() -> Self {
        Self { cells: Lookup::default(), spare: Vec::new() }
    }

    pub(super) fn add(&mut self, subscriber: Listener, topic: Topic, span: Span) {
        for cell in span.cells() {
            let spare = || self.spare.pop().unwrap_or_default();
            self.cells.entry((topic, cell)).or_insert_with(spare).push(subscriber);
        }
    }

    pub(super) fn remove(&mut self, subscriber: usize, topic: Topic, span: Span) {
        for cell in span.cells() {
            let Some(list) = self.cells.get_mut(&(topic, cell)) else { continue };
            if let Some(place) = list.iter().position(|it| it.caster == subscriber) {
                list.swap_remove(place);
            }
            if list.is_empty() {
                self.spare.extend(self.cells.remove(&(topic, cell)));
            }
        }
    }

    /// Everyone who might have `tile` in range.
    pub(super) fn near(&self, topic: Topic, tile: IntVector2D) -> &[Listener] {
        self.cells.get(&(topic, cell_of(tile))).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_walk_leaves_nothing_behind() {
        let mut coverage = Coverage::new();
        for x in 0..1000 {
            let span = Span::around(IntVector2D::new(x * 16, 0), 5);
            coverage.add(Listener { caster: 0, detection_range: 5, casting_range: 1 }, (), span);
            coverage.remove(0, (), span);
        }
        assert_eq!((coverage.cells.len(), coverage.spare.len()), (0, 4));
    }
}
