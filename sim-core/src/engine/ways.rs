//! Which step leads to a goal: on a cheapest way, and round the units that stand on it.

use super::crowd::{Floor, LOOK_AHEAD, Window};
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
}

impl<F: Fn(IntVector2D) -> bool> Walker<'_, F> {
    pub(super) fn is_shut_in(&self) -> bool {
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

    /// The first step of a shortest way over free tiles to the best one in its look-ahead, unless
    /// it is on that already.
    ///
    /// While the others stand still, that tile stays in view and only a better one can replace it,
    /// so the walker cannot go to and fro.
    pub(super) fn step_round(&self, ways: &impl Ways, blocked: Direction) -> Option<Direction> {
        if self.is_shut_in() {
            return None;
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
        steps.find(|step| !(near_best & Window::only(step.offset())).is_empty())
    }

    /// The best tiles that are better than its own, and how many steps away they are.
    fn best_tiles(&self, ways: &impl Ways, free: Window) -> Option<(Window, i32)> {
        const WILL_DO: (u32, u64) = (0, 0);
        let rank =
            |tile: IntVector2D| Some((ways.cost_from(tile)?, tile.squared_distance(ways.goal())));
        let (mut best_rank, mut best, mut best_steps) = (rank(self.from)?, Window::EMPTY, 0);
        let (mut ring, mut unseen) = (Window::only(IntVector2D::ZERO), free);
        for steps in 1..=LOOK_AHEAD {
            ring = ring.neighbours(unseen);
            if ring.is_empty() || best_rank == WILL_DO {
                break;
            }
            unseen = unseen & !ring;
            ring.for_each(|offset| {
                let tile = self.from + offset;
                match if (self.will_do)(tile) { Some(WILL_DO) } else { rank(tile) } {
                    Some(rank) if rank < best_rank => {
                        (best_rank, best, best_steps) = (rank, Window::only(offset), steps);
                    }
                    Some(rank) if rank == best_rank && steps == best_steps => {
                        best = best | Window::only(offset);
                    }
                    _ => {}
                }
            });
        }
        (best_steps > 0).then_some((best, best_steps))
    }
}
