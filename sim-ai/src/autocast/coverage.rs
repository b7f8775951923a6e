//! Finds the subscribers near an event without looking at the others.

use std::collections::hash_map::Entry;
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
    caster: u32,
    /// It is out of date once the caster's is another.
    edition: u32,
    pub(super) detection_range: u8,
    pub(super) casting_range: u8,
}

impl Listener {
    pub(super) const fn caster(self) -> usize {
        self.caster as usize
    }
}

#[derive(Clone, Debug, Default)]
struct Cell {
    listeners: Vec<Listener>,
    /// How many of them are out of date.
    stale: usize,
}

/// A subscriber is listed in every cell that its range touches, not just the one it stands in.
/// So an event needs to look in one cell only, and a cell's border hides no one.
///
/// To find one that leaves would take a pass over each list, and a crowd that moves together would
/// cost its square. So its entries only go out of date, until they are enough to pay for a pass.
#[derive(Clone, Debug)]
pub(super) struct Coverage<Topic> {
    cells: Lookup<(Topic, IntVector2D), Cell>,
    /// Cells that everyone has left, for the next new ones to use.
    spare: Vec<Cell>,
    /// By caster, how often it has been removed.
    editions: Vec<u32>,
}

impl<Topic: Copy + Eq + Hash> Coverage<Topic> {
    pub(super) fn new() -> Self {
        Self { cells: Lookup::default(), spare: Vec::new(), editions: Vec::new() }
    }

    pub(super) fn add(&mut self, caster: usize, at: IntVector2D, to: &[Subscription<Topic>]) {
        self.editions.resize(self.editions.len().max(caster + 1), 0);
        let (edition, caster) = (self.editions[caster], caster as u32);
        for &Subscription { topic, detection_range, casting_range } in to {
            for cell in Span::around(at, detection_range).cells() {
                let spare = || self.spare.pop().unwrap_or_default();
                let cell = self.cells.entry((topic, cell)).or_insert_with(spare);
                cell.listeners.push(Listener { caster, edition, detection_range, casting_range });
            }
        }
    }

    /// Undoes the caster's last [`add`](Self::add), which had the same arguments.
    pub(super) fn remove(&mut self, caster: usize, at: IntVector2D, to: &[Subscription<Topic>]) {
        let Some(edition) = self.editions.get_mut(caster) else { return };
        *edition = edition.wrapping_add(1);
        for subscription in to {
            for cell in Span::around(at, subscription.detection_range).cells() {
                let Entry::Occupied(mut entry) = self.cells.entry((subscription.topic, cell))
                else {
                    continue;
                };
                let Cell { listeners, stale } = entry.get_mut();
                *stale += 1;
                if *stale * 4 >= listeners.len() {
                    listeners.retain(|it| it.edition == self.editions[it.caster()]);
                    *stale = 0;
                }
                if listeners.is_empty() {
                    self.spare.push(entry.remove());
                }
            }
        }
    }

    /// Everyone who might have `tile` in range.
    pub(super) fn near(&self, topic: Topic, tile: IntVector2D) -> impl Iterator<Item = &Listener> {
        let cell = self.cells.get(&(topic, cell_of(tile)));
        let listeners = cell.map_or(&[][..], |cell| &cell.listeners);
        listeners.iter().filter(|it| it.edition == self.editions[it.caster()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TO: [Subscription<()>; 1] =
        [Subscription { topic: (), detection_range: 5, casting_range: 1 }];

    #[test]
    fn a_long_walk_leaves_nothing_behind() {
        let mut coverage = Coverage::new();
        for x in 0..1000 {
            coverage.add(0, IntVector2D::new(x * 16, 0), &TO);
            coverage.remove(0, IntVector2D::new(x * 16, 0), &TO);
        }
        assert_eq!((coverage.cells.len(), coverage.spare.len()), (0, 4));
    }

    #[test]
    fn one_who_comes_and_goes_in_a_crowd_is_listed_once_or_not_at_all() {
        let (mut coverage, here) = (Coverage::new(), IntVector2D::new(8, 8));
        (0..100).for_each(|caster| coverage.add(caster, here, &TO));
        let entries = |all: &Coverage<()>| all.near((), here).filter(|it| it.caster() == 7).count();
        for _ in 0..1000 {
            coverage.remove(7, here, &TO);
            assert_eq!(entries(&coverage), 0);
            coverage.add(7, here, &TO);
            assert_eq!(entries(&coverage), 1);
        }
        assert!(coverage.cells[&((), cell_of(here))].listeners.len() < 140);
    }
}
