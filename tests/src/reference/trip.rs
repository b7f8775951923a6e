//! The cheapest ways to a goal, whoever stands in them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Field, Tile, Unit};

/// One unit's wish to be somewhere else.
pub(super) struct Trip<'a> {
    pub(super) me: &'a Unit,
    pub(super) goal: Tile,
    pub(super) is_chase: bool,
    field: &'a Field,
    /// What it costs to reach the goal from each tile that has a way. Only a map needs them.
    costs: BTreeMap<Tile, u32>,
}

impl<'a> Trip<'a> {
    pub(super) fn new(me: &'a Unit, goal: Tile, is_chase: bool, field: &'a Field) -> Self {
        let mut trip = Self { me, goal, is_chase, field, costs: BTreeMap::new() };
        if field.map.is_some() {
            trip.search();
        }
        trip
    }

    /// Dijkstra's algorithm, backwards from the goal.
    fn search(&mut self) {
        let mut frontier = BTreeSet::from([(0, self.goal)]);
        while let Some((cost, tile)) = frontier.pop_first() {
            if self.costs.contains_key(&tile) {
                continue;
            }
            self.costs.insert(tile, cost);
            let around = tile.neighbours().into_iter().filter(|&it| self.may_cross(it));
            let unknown = around.filter(|it| !self.costs.contains_key(it));
            frontier.extend(unknown.map(|before| (cost + self.toll(tile), before)));
        }
    }

    fn may_cross(&self, tile: Tile) -> bool {
        let is_in_bounds = !self.is_chase || self.me.at.chebyshev(tile) <= self.me.stats.vision;
        is_in_bounds && (tile == self.goal || self.field.admits(tile, self.me.stats.layer))
    }

    /// What it costs to enter `tile`. The goal counts as open ground.
    fn toll(&self, tile: Tile) -> u32 {
        if tile == self.goal { 1 } else { self.field.move_cost(tile, self.me.stats.layer) }
    }

    pub(super) fn cost_from(&self, tile: Tile) -> Option<u32> {
        match self.field.map {
            Some(_) => self.costs.get(&tile).copied(),
            None => Some(tile.manhattan(self.goal) as u32),
        }
    }

    /// The next tile of a cheapest way from `tile`, if there is a way.
    pub(super) fn next_after(&self, tile: Tile, longer_axis_first: bool) -> Option<Tile> {
        let cost = self.cost_from(tile)?;
        let usual = tile.step_towards(self.goal, longer_axis_first);
        let mut steps =
            [usual].into_iter().chain(tile.steps_closer_to(self.goal)).chain(tile.neighbours());
        steps.find(|&next| self.cost_from(next).is_some_and(|left| left + self.toll(next) == cost))
    }
}
