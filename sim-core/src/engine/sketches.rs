//! Remembers what the terrain said of recent chases. A chaser that is held up asks the same in
//! every frame, and each answer takes a search of its vision square.

use super::window::Near;
use crate::{IntVector2D, Trip};

/// How many are kept before it starts again.
const ROOM: usize = 4096;

/// What it costs to reach the goal of one trip, from each tile that the walker looks ahead to.
#[derive(Debug)]
pub(super) struct Sketch {
    trip: Trip,
    costs: [[u32; Near::SIDE]; Near::SIDE],
}

impl Sketch {
    const NO_WAY: u32 = u32::MAX;

    pub(super) fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        let [column, row] = place_of(tile - self.trip.from);
        Some(*self.costs.get(row)?.get(column)?).filter(|&cost| cost != Self::NO_WAY)
    }
}

fn place_of(offset: IntVector2D) -> [usize; 2] {
    [offset.x, offset.y].map(|it| (it + Near::RADIUS) as usize)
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
        let place = *self.latest.get(bucket_of(trip))?;
        self.all.get(usize::from(place)).filter(|sketch| sketch.trip == *trip)
    }

    /// Copies the costs of a trip that has just been surveyed, looking around.
    pub(super) fn draw(&mut self, trip: &Trip, cost_from: impl Fn(IntVector2D) -> Option<u32>) {
        if self.all.len() == self.all.capacity() {
            self.all.clear();
            self.all.reserve_exact(ROOM);
            self.latest.resize(4 * ROOM, 0);
        }
        self.latest[bucket_of(trip)] = self.all.len() as u16;
        let costs = [[Sketch::NO_WAY; Near::SIDE]; Near::SIDE];
        let sketch = self.all.push_mut(Sketch { trip: *trip, costs });
        let Some(own_cost) = cost_from(trip.from) else { return };
        let in_reach = Near::diamond(IntVector2D::ZERO, Near::RADIUS);
        (in_reach & Near::no_dearer(trip.goal - trip.from, own_cost)).for_each(|offset| {
            let [column, row] = place_of(offset);
            sketch.costs[row][column] = cost_from(trip.from + offset).unwrap_or(Sketch::NO_WAY);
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
    (key.wrapping_mul(GOLDEN_RATIO) >> 40) as usize % (4 * ROOM)
}
