//! Which step leads to a goal: on a cheapest way, and round the units that stand on it.

use super::crowd::Floor;
use super::flood::Flood;
use super::sketches::Sketch;
use super::window::{Far, Near, Window};
use crate::{Direction, IntVector2D, Terrain, Trip};

/// What it costs to get to one goal.
pub(super) trait Ways {
    fn goal(&self) -> IntVector2D;

    /// The cost of the cheapest way from `tile`, if there is one.
    fn cost_from(&self, tile: IntVector2D) -> Option<u32>;

    /// The first step, in the order of the rules, that lies on a cheapest way from `tile`.
    fn cheapest_step(&self, tile: IntVector2D, usual: Direction) -> Option<Direction>;

    /// The same, for a tile farther along, where there is no asking the walker.
    fn step_on(&self, tile: IntVector2D) -> Option<Direction> {
        self.cheapest_step(tile, Direction::along_longer_axis(self.goal() - tile))
    }

    /// Those of `tiles`, a window around `from`, that could be the cheapest and cost at most
    /// `limit`.
    fn contenders(&self, tiles: Near, from: IntVector2D, limit: u32) -> Near {
        tiles & Near::no_dearer(self.goal() - from, limit)
    }
}

pub(super) struct OpenGround(pub(super) IntVector2D);

impl Ways for OpenGround {
    fn goal(&self) -> IntVector2D {
        self.0
    }

    fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        Some(tile.manhattan_distance(self.0))
    }

    fn cheapest_step(&self, _: IntVector2D, usual: Direction) -> Option<Direction> {
        Some(usual)
    }

    fn contenders(&self, tiles: Near, from: IntVector2D, limit: u32) -> Near {
        let (mut nearest, mut radius) = (Near::EMPTY, limit as i32);
        while radius >= 0 {
            let within = tiles & Near::diamond(self.0 - from, radius);
            if within.is_empty() {
                break;
            }
            (nearest, radius) = (within, radius - 1);
        }
        nearest
    }
}

/// Terrain that has just surveyed the trip, unless there is a sketch of it.
pub(super) struct Surveyed<'a> {
    pub(super) terrain: &'a dyn Terrain,
    pub(super) trip: &'a Trip,
    pub(super) sketch: Option<&'a Sketch>,
}

impl Ways for Surveyed<'_> {
    fn goal(&self) -> IntVector2D {
        self.trip.goal
    }

    fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        self.sketch.map_or_else(|| self.terrain.cost_from(tile), |sketch| sketch.cost_from(tile))
    }

    fn cheapest_step(&self, tile: IntVector2D, usual: Direction) -> Option<Direction> {
        let (Self { terrain, trip, .. }, here) = (self, self.cost_from(tile)?);
        let toll = |to| {
            if to == trip.goal { 1 } else { terrain.ground(to).as_felt_on(trip.layer).move_cost }
        };
        let mut steps =
            [usual, other_closing_step(trip.goal - tile, usual)].into_iter().chain(Direction::ALL);
        steps.find(|step| {
            let to = tile + step.offset();
            self.cost_from(to).is_some_and(|rest| rest < here && here - rest == toll(to).into())
        })
    }
}

/// The step that closes `gap` on the axis that `usual` does not take, or else `usual` again.
const fn other_closing_step(gap: IntVector2D, usual: Direction) -> Direction {
    match usual {
        Direction::North | Direction::South if gap.x > 0 => Direction::East,
        Direction::North | Direction::South if gap.x < 0 => Direction::West,
        Direction::East | Direction::West if gap.y > 0 => Direction::South,
        Direction::East | Direction::West if gap.y < 0 => Direction::North,
        _ => usual,
    }
}

/// What a chaser that does not yet have its prey in reach knows of it.
#[derive(Clone, Copy)]
pub(super) struct Pursuit {
    /// Where the prey is, from the chaser.
    pub(super) offset: IntVector2D,
    /// From farther than this it is out of reach.
    pub(super) reach: u8,
    /// From farther than this it is lost from sight, and the chase would end.
    pub(super) vision: u8,
}

/// One walker among others.
pub(super) struct Walker<'a, F> {
    pub(super) from: IntVector2D,
    pub(super) floor: &'a Floor,
    /// Whether a tile is as good as the goal: for a chaser, one that has its prey in reach.
    pub(super) will_do: F,
    /// Where to look for such a tile, if there can be any.
    pub(super) pursuit: Option<Pursuit>,
}

impl<F: Fn(IntVector2D) -> bool> Walker<'_, F> {
    /// Whether no one stands on the way that begins with `first`, as far as it looks ahead.
    #[inline]
    pub(super) fn has_a_clear_run(&self, ways: &impl Ways, first: Direction) -> bool {
        let mut tile = self.from + first.offset();
        if self.floor.is_shut(tile) {
            return false;
        }
        for _ in 1..Near::RADIUS {
            if tile == ways.goal() || (self.will_do)(tile) {
                break;
            }
            let Some(step) = ways.step_on(tile) else { break };
            tile += step.offset();
            if self.floor.is_shut(tile) {
                return tile == ways.goal();
            }
        }
        true
    }

    /// The first step of a shortest way over free tiles to the best one in its look-ahead, unless it
    /// is on that already.
    ///
    /// While the others stand still, that tile stays in view and only a better one can replace it,
    /// so the walker cannot go to and fro.
    pub(super) fn step_round(&self, ways: &impl Ways, blocked: Direction) -> Option<Direction> {
        let free: Near = self.floor.free_around(self.from);
        let mut flood = Flood::over(free);
        let good_steps = match self.steps_into_reach(&mut flood).or_else(|| self.detour(free)) {
            Some(steps) => steps,
            None => flood.first_steps(self.best_of(flood.reached(), ways)?),
        };
        // Keeping right lets two who meet head-on pass each other.
        let right = blocked.to_the_right();
        let closing = other_closing_step(ways.goal() - self.from, blocked);
        let mut steps = [blocked, closing, right, right.opposite(), blocked.opposite()].into_iter();
        steps.find(|step| good_steps.contains(step.offset()))
    }

    /// The first steps of the shortest ways to a tile that will do.
    #[inline(always)]
    fn steps_into_reach<const WORDS: usize>(&self, flood: &mut Flood<WORDS>) -> Option<Near> {
        let near_prey = |it: Pursuit| Window::square(it.offset, it.reach.into());
        let likely = self.pursuit.map_or(Window::EMPTY, near_prey);
        let good = flood.find(likely, |offset| (self.will_do)(self.from + offset))?;
        Some(flood.first_steps(good))
    }

    /// The same for a chaser that has no such tile in its look-ahead, of which these are `free`.
    fn detour(&self, free: Near) -> Option<Near> {
        let (prey, vision) = self.pursuit.map(|it| (it.offset, it.vision.into()))?;
        let mut flood = Flood::over(free & Near::square(prey, vision))
            .widened(|| self.floor.free_around(self.from) & Far::square(prey, vision))?;
        self.steps_into_reach(&mut flood)
    }

    /// The best of `tiles`, if they are better than its own.
    fn best_of(&self, tiles: Near, ways: &impl Ways) -> Option<Near> {
        let rank =
            |tile: IntVector2D| Some((ways.cost_from(tile)?, tile.squared_distance(ways.goal())));
        let own_rank = rank(self.from)?;
        let (mut best_rank, mut best) = (own_rank, Near::EMPTY);
        ways.contenders(tiles, self.from, own_rank.0).for_each(|offset| {
            match rank(self.from + offset) {
                Some(rank) if rank < best_rank => {
                    (best_rank, best) = (rank, Near::EMPTY.with(offset))
                }
                Some(rank) if rank == best_rank => best = best.with(offset),
                _ => {}
            }
        });
        (best_rank < own_rank).then_some(best)
    }
}
