//! Keeping the right distance from the others.

use sim_ai::{IntVector2D, tree::Status};

use super::Turn;
use super::walking::{Move, PATHS};
use crate::{arena::Ground, player::Player};

/// Near enough to burst a bubble. Distances are Manhattan.
const OFFENSIVE_DISTANCE: u32 = 1;
/// As near as a bot follows a free opponent.
const DEFENSIVE_DISTANCE: u32 = 3;
/// Opponents move, so a bot looks again after this many steps.
const STEPS_PER_LOOK: usize = 3;

impl Turn {
    pub(crate) fn sees_trapped_opponent(&self) -> bool {
        self.opponents().any(Player::is_trapped)
    }

    /// Whether a free opponent is between the offensive and defensive distances.
    pub(crate) fn has_opponent_in_range(&self) -> bool {
        self.is_in_range(self.me().tile)
    }

    /// Takes a step towards the trapped opponent that is the shortest walk away.
    pub(crate) fn close_in(&mut self) -> Status {
        // Free players are waited for, not avoided, or the plan would flip whenever one moved.
        let path_to = |goal: IntVector2D| {
            let cost_of = |tile| (tile == goal || self.is_safe_floor(tile)).then_some(1);
            PATHS.find(self.me().tile, goal, cost_of).ok()
        };
        let trapped = self.opponents().filter(|opponent| opponent.is_trapped());
        match trapped.filter_map(|opponent| path_to(opponent.tile)).min_by_key(|path| path.cost) {
            None => Status::Failure,
            Some(path) if path.cost <= OFFENSIVE_DISTANCE.into() => Status::Success,
            Some(path) => {
                if self.arena.is_open_to(self.player, path.steps[0]) {
                    self.step_to(path.steps[0]);
                }
                Status::Running
            }
        }
    }

    /// Heads for the nearest tile in range of a free opponent, bombing any box on the way.
    pub(crate) fn follow(&mut self) -> Status {
        // With nobody to follow, the search would cover the whole arena to find that out.
        if !self.opponents().any(Player::is_free) {
            return Status::Failure;
        }
        let (is_goal, cost_of) = (|tile| self.is_in_range(tile), |tile| self.digging_cost(tile));
        let Ok(mut path) = PATHS.find_nearest(self.me().tile, is_goal, cost_of) else {
            return Status::Failure;
        };
        // Two followers who pass on either side of a pillar would both turn back, and miss again.
        // So each first pauses, for a time of its own, and the quicker finds the other standing.
        if path.steps.first() == Some(&self.me().came_from) {
            let pause = vec![self.me().tile; 1 + self.player * STEPS_PER_LOOK];
            return self.begin(Move { steps: pause.into(), ends_with_a_bomb: false });
        }
        path.steps.truncate(STEPS_PER_LOOK);
        let first_box = path.steps.iter().position(|&tile| self.arena.ground(tile) == Ground::Box);
        path.steps.truncate(first_box.unwrap_or(STEPS_PER_LOOK));
        self.begin(Move { steps: path.steps.into(), ends_with_a_bomb: first_box.is_some() })
    }

    fn is_in_range(&self, tile: IntVector2D) -> bool {
        let range = OFFENSIVE_DISTANCE..=DEFENSIVE_DISTANCE;
        self.opponents().any(|p| p.is_free() && range.contains(&p.tile.manhattan_distance(tile)))
    }

    fn opponents(&self) -> impl Iterator<Item = &Player> {
        let (before, from_me) = self.arena.players.split_at(self.player);
        before.iter().chain(&from_me[1..])
    }
}
