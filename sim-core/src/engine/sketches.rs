//! Remembers what the terrain said of recent chases, since each answer takes a search. A chaser that
//! is held up asks the same in every frame, and so do those in the next battle of a batch.

use super::window::Near;
use crate::{IntVector2D, Trip};

/// How many are kept before it starts again. They take 8 MiB.
const ROOM: usize = 1 << 15;
const BUCKETS: usize = 4 * ROOM;
const NO_WAY: u16 = u16::MAX;

/// What it costs to reach the goal of one trip, from each tile that the walker looks ahead to.
#[derive(Debug)]
pub(super) struct Sketch {
    trip: Trip,
    costs: [u16; (Near::SIDE * Near::SIDE).div_ceil(2)],
}

impl Sketch {
    pub(super) fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        let is_in_reach = tile.manhattan_distance(self.trip.from) <= Near::RADIUS as u32;
        let cost = is_in_reach.then(|| self.costs[place_of(tile - self.trip.from)])?;
        (cost != NO_WAY).then_some(cost.into())
    }
}

/// Turned by 45 degrees, the tiles in reach are the black squares of a chessboard.
const fn place_of(IntVector2D { x, y }: IntVector2D) -> usize {
    ((x + y + Near::RADIUS) * Near::SIDE as i32 + x - y + Near::RADIUS) as usize / 2
}

/// Terrain never changes, so they outlast a battle.
#[derive(Debug, Default)]
pub(super) struct Sketches {
    all: Vec<Sketch>,
    /// By [`bucket_of`] a trip, the place in `all` of the latest. It may be another trip's by now.
    latest: Vec<u16>,
}

impl Sketches {
    pub(super) fn of(&self, trip: &Trip) -> Option<&Sketch> {
        trip.within?;
        let place = *self.latest.get(bucket_of(trip))?;
        self.all.get(usize::from(place)).filter(|sketch| sketch.trip == *trip)
    }

    /// Copies the costs of a chase that has just been surveyed, looking around. Any other trip
    /// is quick to survey again, since it depends only on its goal.
    pub(super) fn draw(&mut self, trip: &Trip, cost_from: impl Fn(IntVector2D) -> Option<u32>) {
        if trip.within.is_none() {
            return;
        }
        let own_cost = cost_from(trip.from);
        if own_cost.is_some_and(|cost| cost >= NO_WAY.into()) {
            return;
        }
        if self.latest.is_empty() || self.all.len() == ROOM {
            self.all.clear();
            self.all.reserve_exact(ROOM);
            self.latest.resize(BUCKETS, 0);
        }
        self.latest[bucket_of(trip)] = self.all.len() as u16;
        let sketch = self.all.push_mut(Sketch { trip: *trip, costs: [NO_WAY; _] });
        let Some(own_cost) = own_cost else { return };
        let in_reach = Near::diamond(IntVector2D::ZERO, Near::RADIUS);
        (in_reach & Near::no_dearer(trip.goal - trip.from, own_cost)).for_each(|offset| {
            let cost = cost_from(trip.from + offset).and_then(|cost| cost.try_into().ok());
            sketch.costs[place_of(offset)] = cost.unwrap_or(NO_WAY);
        });
    }
}

/// A snapshot of a battle does without them.
impl Clone for Sketches {
    fn clone(&self) -> Self {
        Self::default()
    }
}

fn bucket_of(Trip { from, goal, .. }: &Trip) -> usize {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let key = [from.x, from.y, goal.x, goal.y].iter().fold(0, |key, &it| key << 16 | it as u64);
    (key.wrapping_mul(GOLDEN_RATIO) >> 40) as usize % BUCKETS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Layer;

    fn trip(number: i32) -> Trip {
        let from = IntVector2D::new(number % 1000, number / 1000);
        Trip { from, goal: from + IntVector2D::new(9, 0), layer: Layer::Ground, within: Some(9) }
    }

    #[test]
    fn each_tile_in_reach_keeps_a_cost_of_its_own() {
        let (mut sketches, trip) = (Sketches::default(), trip(20_020));
        let cost = |tile: IntVector2D| Some((tile.y * 100 + tile.x) as u32);
        sketches.draw(&trip, cost);
        let sketch = sketches.of(&trip).unwrap();
        Near::diamond(IntVector2D::ZERO, Near::RADIUS).for_each(|offset| {
            assert_eq!(sketch.cost_from(trip.from + offset), cost(trip.from + offset));
        });
    }

    #[test]
    fn a_cost_too_great_to_keep_is_not_kept() {
        let mut sketches = Sketches::default();
        sketches.draw(&trip(0), |_| Some(65_535));
        assert!(sketches.of(&trip(0)).is_none());
    }

    #[test]
    fn no_trip_gets_the_sketch_of_another_once_it_has_started_again() {
        let (mut sketches, numbers) = (Sketches::default(), 0..ROOM as i32 + 500);
        numbers
            .clone()
            .for_each(|number| sketches.draw(&trip(number), |_| Some(9 + number as u32)));
        let kept = numbers.filter_map(|number| Some((number, sketches.of(&trip(number))?)));
        let kept: Vec<_> = kept.map(|(it, sketch)| (it, sketch.cost_from(trip(it).from))).collect();
        assert!(kept.len() > 400 && kept.iter().all(|&(it, cost)| cost == Some(9 + it as u32)));
    }
}
