//! The distance fields of one map. Everyone with one goal shares a field, in every battle and on
//! every thread. What is remembered changes how long an answer takes, and never the answer.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use sim_ai::field::{DistanceField, FieldSearch, Flow};
use sim_ai::geometry::{Bounds, Neighbourhood};
use sim_core::{IntVector2D, Layer, Trip};

use super::{Map, Tiles};

/// How many fields a battle keeps at hand, so that it need not take the lock.
const AT_HAND: usize = 8;

type Goal = (IntVector2D, Layer);

#[derive(Clone, Default)]
pub(super) struct Atlas {
    shelf: Arc<Mutex<Shelf>>,
    at_hand: Vec<(Goal, Arc<Chart>)>,
    /// For a chase, whose field is small, and depends on where it starts.
    chase_field: DistanceField,
    /// The place in `at_hand` of the last survey, unless that was a chase.
    open: Option<usize>,
}

#[derive(Default)]
struct Shelf {
    charts: BTreeMap<Goal, Arc<Chart>>,
    tiles: u64,
}

/// The ways to a goal that stay within `radius` of it. A way that leaves that square costs more
/// than `radius`, so every cost up to that is exact.
struct Chart {
    field: DistanceField,
    /// `None` if it covers the board.
    radius: Option<u32>,
    tiles: u64,
}

impl Chart {
    fn settles(&self, tile: IntVector2D) -> bool {
        self.radius.is_none_or(|radius| self.field.cost(tile).is_some_and(|cost| cost <= radius))
    }
}

impl Atlas {
    pub(super) fn survey(&mut self, tiles: &Tiles, trip: &Trip, looking_around: bool) {
        if let Some(vision) = trip.within {
            let window = tiles.bounds().near(&[trip.from], vision.into());
            let search = FieldSearch::new(Neighbourhood::Four, window);
            let search = match self.cost_from(trip.from) {
                Some(cost) if looking_around => search.up_to(cost),
                _ => search.until(trip.from),
            };
            self.chase_field.refill(search, Flow::Towards, [trip.goal], tiles.costs(trip));
            self.open = None;
            return;
        }
        let goal = (trip.goal, trip.layer);
        self.open =
            self.at_hand.iter().position(|(it, chart)| *it == goal && chart.settles(trip.from));
        if self.open.is_none() {
            let chart =
                self.shelf.lock().unwrap_or_else(PoisonError::into_inner).chart(tiles, trip);
            self.at_hand.retain(|(it, _)| *it != goal);
            self.at_hand.truncate(AT_HAND - 1);
            self.at_hand.insert(0, (goal, chart));
            self.open = Some(0);
        }
    }

    pub(super) fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        self.open.map_or(&self.chase_field, |place| &self.at_hand[place].1.field).cost(tile)
    }
}

impl Shelf {
    /// A chart that settles the trip. One that falls short is drawn again, twice as far out.
    fn chart(&mut self, tiles: &Tiles, trip: &Trip) -> Arc<Chart> {
        let goal = (trip.goal, trip.layer);
        loop {
            let known = self.charts.get(&goal);
            if let Some(chart) = known.filter(|chart| chart.settles(trip.from)) {
                return Arc::clone(chart);
            }
            let tried = known.and_then(|chart| chart.radius).unwrap_or(0);
            self.tiles -= self.charts.remove(&goal).map_or(0, |chart| chart.tiles);
            let chart =
                tiles.chart(trip, 2 * tried.max(trip.from.manhattan_distance(trip.goal)).max(2));
            if self.tiles + chart.tiles > Map::REMEMBERED_TILES {
                *self = Self::default();
            }
            self.tiles += chart.tiles;
            self.charts.insert(goal, Arc::new(chart));
        }
    }
}

impl Tiles {
    fn chart(&self, trip: &Trip, radius: u32) -> Chart {
        let (whole, part) = (self.bounds(), self.bounds().near(&[trip.goal], radius));
        let (bounds, radius) =
            if 2 * part.area() < whole.area() { (part, Some(radius)) } else { (whole, None) };
        let field =
            FieldSearch::new(Neighbourhood::Four, bounds).towards([trip.goal], self.costs(trip));
        Chart { field, radius, tiles: bounds.area() as u64 }
    }

    const fn bounds(&self) -> Bounds {
        Bounds::new(self.board.width() as u16, self.board.height() as u16)
    }

    /// What it costs the walker to enter each tile, if it can. The goal counts as open ground.
    fn costs(&self, trip: &Trip) -> impl Fn(IntVector2D) -> Option<u32> {
        move |tile| {
            let ground = self.at(tile).ground.as_felt_on(trip.layer);
            if tile == trip.goal {
                Some(1)
            } else {
                ground.admits(trip.layer).then_some(ground.move_cost.into())
            }
        }
    }
}
