//! Finds the subscribers near an event without looking at the others.

use std::hash::Hash;

use super::Lookup;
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

/// A subscriber is listed in every cell that its range touches, not just the one it stands in.
/// So an event needs to look in one cell only, and a cell's border hides no one.
#[derive(Clone, Debug)]
pub(super) struct Coverage<Topic>(Lookup<(Topic, IntVector2D), Vec<usize>>);

impl<Topic: Copy + Eq + Hash> Coverage<Topic> {
    pub(super) fn new() -> Self {
        Self(Lookup::new())
    }

    pub(super) fn add(&mut self, subscriber: usize, topic: Topic, span: Span) {
        span.cells().for_each(|cell| self.0.entry((topic, cell)).or_default().push(subscriber));
    }

    pub(super) fn remove(&mut self, subscriber: usize, topic: Topic, span: Span) {
        for cell in span.cells() {
            self.0.entry((topic, cell)).or_default().retain(|&other| other != subscriber);
        }
    }

    /// Everyone who might have `tile` in range.
    pub(super) fn near(&self, topic: Topic, tile: IntVector2D) -> &[usize] {
        self.0.get(&(topic, cell_of(tile))).map_or(&[], Vec::as_slice)
    }
}
