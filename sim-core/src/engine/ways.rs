//! Which step leads to a goal: on a cheapest way, and round the units that stand on it.

use super::crowd::Floor;
use super::detour::Pursuit;
use super::window::{LOOK_AHEAD, Window};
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

    /// Those of `tiles`, a window around `from`, that could be the best to stand on.
    fn contenders(&self, tiles: Window, _from: IntVector2D) -> Window {
        tiles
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

    fn contenders(&self, tiles: Window, from: IntVector2D) -> Window {
        tiles.nearest_to_column(self.0.x - from.x)
    }
}

/// Terrain that has just surveyed the trip.
pub(super) struct Surveyed<'a>(pub(super) &'a dyn Terrain, pub(super) Trip);

impl Ways for Surveyed<'_> {
    fn goal(&self) -> IntVector2D {
        self.1.goal
    }

    fn cost_from(&self, tile: IntVector2D) -> Option<u32> {
        self.0.cost_from(tile)
    }

    fn cheapest_step(&self, tile: IntVector2D, usual: Direction) -> Option<Direction> {
        let (Self(terrain, trip), here) = (self, self.cost_from(tile)?);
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
    fn is_shut_in(&self) -> bool {
        Direction::ALL.iter().all(|step| self.floor.is_shut(self.from + step.offset()))
    }

    /// Whether no one stands on the way that begins with `first`, as far as it looks ahead.
    #[inline]
    pub(super) fn has_a_clear_run(&self, ways: &impl Ways, first: Direction) -> bool {
        let mut tile = self.from + first.offset();
        if self.floor.is_shut(tile) {
            return false;
        }
        for _ in 1..LOOK_AHEAD {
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

    /// The first step of a shortest way over free tiles to the best one in its look-ahead. If it is
    /// on that already, the tiles that it could reach.
    ///
    /// While the others stand still, that tile stays in view and only a better one can replace it,
    /// so the walker cannot go to and fro.
    pub(super) fn step_round(
        &self,
        ways: &impl Ways,
        blocked: Direction,
    ) -> Result<Direction, Window> {
        if self.is_shut_in() {
            return Err(Window::EMPTY);
        }
        let free = self.floor.free_around(self.from);
        let (mut near_best, steps) = self.best_tiles(ways, free)?;
        for _ in 1..steps {
            near_best = near_best.neighbours(free);
        }
        // Keeping right lets two who meet head-on pass each other.
        let right = blocked.to_the_right();
        let closing = other_closing_step(ways.goal() - self.from, blocked);
        let mut steps = [blocked, closing, right, right.opposite(), blocked.opposite()].into_iter();
        steps
            .find(|step| !(near_best & Window::only(step.offset())).is_empty())
            .ok_or(Window::EMPTY)
    }

    /// The first steps of the shortest long ways round to a tile that will do.
    pub(super) fn detours(&self) -> Window {
        self.pursuit.map_or(Window::EMPTY, |it| it.detours(self.from, self.floor, &self.will_do))
    }

    /// The best tiles that are better than its own, and how many steps away they are.
    fn best_tiles(&self, ways: &impl Ways, free: Window) -> Result<(Window, i32), Window> {
        let near_goal =
            self.pursuit.map_or(Window::EMPTY, |it| Window::square(it.offset, it.reach.into()));
        let mut rings = [Window::EMPTY; LOOK_AHEAD as usize];
        let (mut ring, mut unseen) = (Window::only(IntVector2D::ZERO), free);
        for (steps, kept) in (1..).zip(&mut rings) {
            ring = ring.neighbours(unseen);
            if ring.is_empty() {
                break;
            }
            (*kept, unseen) = (ring, unseen & !ring);
            let good = (ring & near_goal).those_that(|offset| (self.will_do)(self.from + offset));
            if !good.is_empty() {
                return Ok((good, steps));
            }
        }
        // If the rings ran out, a longer look would find nothing new.
        let detours = if ring.is_empty() { Window::EMPTY } else { self.detours() };
        if !detours.is_empty() {
            return Ok((detours, 1));
        }
        let rank =
            |tile: IntVector2D| Some((ways.cost_from(tile)?, tile.squared_distance(ways.goal())));
        let reached = free & !unseen;
        let own_rank = rank(self.from).ok_or(reached)?;
        let (mut best_rank, mut best) = (own_rank, Window::EMPTY);
        ways.contenders(reached, self.from).for_each(|offset| match rank(self.from + offset) {
            Some(rank) if rank < best_rank => (best_rank, best) = (rank, Window::only(offset)),
            Some(rank) if rank == best_rank && rank < own_rank => {
                best = best | Window::only(offset)
            }
            _ => {}
        });
        (1..)
            .zip(rings)
            .map(|(steps, ring)| (ring & best, steps))
            .find(|(tiles, _)| !tiles.is_empty())
            .ok_or(reached)
    }
}
