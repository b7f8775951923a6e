//! How a walker gets round other units, where units do not stack.

use std::collections::BTreeMap;

use super::trip::Trip;
use super::{Layer, Tile, World};

const STEPS_AHEAD: u32 = 7;
const LONGEST_DETOUR: u32 = 15;

/// Where a walker steps whose `usual` step is on a cheapest way, unless it is blocked.
pub(super) fn step(trip: &Trip<'_>, usual: Tile, world: World<'_>) -> Option<Tile> {
    let (me, here) = (trip.me, trip.me.at);
    if world.is_free(me, usual) && is_clear_beyond(trip, usual, world) {
        return Some(usual);
    }
    let is_free = |tile| world.is_free(me, tile);
    let keeps_prey_in_sight =
        |tile: Tile| is_free(tile) && tile.chebyshev(trip.goal) <= me.stats.vision;
    let (near, far): (Look<'_>, Look<'_>) =
        ((STEPS_AHEAD, &is_free), (LONGEST_DETOUR, &keeps_prey_in_sight));
    let finds_one_that_will_do =
        |look| tiles_within(look, here).keys().any(|&it| will_do(trip, it, world));
    let takes_a_detour =
        trip.is_chase && !finds_one_that_will_do(near) && finds_one_that_will_do(far);
    let (most, is_open) = if takes_a_detour { far } else { near };

    let best_from = |start: Tile, steps_taken: u32| {
        let tiles = tiles_within((most - steps_taken, is_open), start).into_iter();
        tiles.map(|(tile, steps)| (rank(trip, tile, world), steps_taken + steps)).min()
    };
    let best = best_from(here, 0);
    let [right, left, behind] = here.right_left_and_behind(usual);
    let other_axis = here.steps_closer_to(trip.goal).filter(|&it| it == right || it == left);
    // If its own tile is the best, no step leads to one as good.
    let mut steps = [usual].into_iter().chain(other_axis).chain([right, left, behind]);
    steps.find(|&first| is_open(first) && best_from(first, 1) == best)
}

fn is_clear_beyond(trip: &Trip<'_>, first: Tile, world: World<'_>) -> bool {
    let mut tile = first;
    for _ in 1..STEPS_AHEAD {
        if tile == trip.goal || will_do(trip, tile, world) {
            break;
        }
        tile = trip.next_after(tile, true).expect("a cheapest way goes on to its goal");
        if tile != trip.goal && !world.is_free(trip.me, tile) {
            return false;
        }
    }
    true
}

fn will_do(trip: &Trip<'_>, tile: Tile, world: World<'_>) -> bool {
    let Trip { me, goal, is_chase, .. } = *trip;
    is_chase
        && !me.reaches(me.at, goal)
        && me.reaches(tile, goal)
        && (me.stats.layer == Layer::Air || world.field.is_clear(tile, goal))
}

/// The lower the better. `None` comes first, for any tile that will do.
fn rank(trip: &Trip<'_>, tile: Tile, world: World<'_>) -> Option<(u32, i32)> {
    let cost = trip.cost_from(tile).unwrap_or(u32::MAX);
    (!will_do(trip, tile, world)).then(|| (cost, tile.squared_distance(trip.goal)))
}

/// How many steps a walker looks ahead, and over which tiles.
type Look<'a> = (u32, &'a dyn Fn(Tile) -> bool);

/// Each tile that it can so reach from `start`, with the number of steps.
fn tiles_within((most, is_open): Look<'_>, start: Tile) -> BTreeMap<Tile, u32> {
    let (mut found, mut newest) = (BTreeMap::from([(start, 0)]), vec![start]);
    for steps in 1..=most {
        for tile in std::mem::take(&mut newest).into_iter().flat_map(Tile::neighbours) {
            if !found.contains_key(&tile) && is_open(tile) {
                found.insert(tile, steps);
                newest.push(tile);
            }
        }
    }
    found
}
