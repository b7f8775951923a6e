//! How far a search can go in each direction before it has to think again.
//!
//! A jump point is a tile with a forced [turn](super::turns), or one from which a way that branches
//! off sideways comes to such a tile. Storing the distance to the next one is Steve Rabin's JPS+.

use std::hint::{black_box, select_unpredictable};

use super::terrain::Terrain;
use super::turns::Turns;
use crate::IntVector2D;
use crate::geometry::{Bounds, Neighbourhood, directions};
use crate::search::{Move, Spot, Steps};

#[derive(Clone, Debug)]
pub(super) struct Jumps {
    turns: Turns,
    /// For each tile and direction, the steps to the next jump point. If a wall comes first, it is
    /// the steps that can be taken, negated.
    distances: Vec<[i16; 8]>,
}

impl Jumps {
    /// `None` for a neighbourhood that cannot jump.
    pub(super) fn new(terrain: &Terrain) -> Option<Self> {
        let turns = Turns::of(terrain.neighbourhood)?;
        let area = terrain.bounds.area();
        let mut jumps = Self { turns, distances: vec![[0; 8]; area] };
        for (heading, offset) in jumps.headings(terrain) {
            // A tile builds on the one ahead of it, which must be measured first.
            let points_back = offset < IntVector2D::ZERO;
            for place in 0..area {
                let index = if points_back { place } else { area - 1 - place };
                jumps.distances[index][heading] = jumps.measure(terrain, index, heading);
            }
        }
        Some(jumps)
    }

    /// Brings the distances up to date after `tile` has opened or closed.
    pub(super) fn repair(&mut self, terrain: &Terrain, tile: IntVector2D) {
        let mut changed: Vec<_> =
            Bounds::around(tile, 1).intersection(terrain.bounds).tiles().collect();
        let neighbours = changed.len();
        for (heading, offset) in self.headings(terrain) {
            let branches = self.turns.sideways[heading] != 0;
            for place in 0..if branches { changed.len() } else { neighbours } {
                // A change runs back along the line that leads to it, until it makes no difference.
                let mut tile = changed[place];
                while let Some(index) = terrain.bounds.index_of(tile) {
                    let new = self.measure(terrain, index, heading);
                    let old = std::mem::replace(&mut self.distances[index][heading], new);
                    if old == new && tile != changed[place] {
                        break;
                    }
                    if !branches && (old > 0) != (new > 0) {
                        changed.push(tile);
                    }
                    tile -= offset;
                }
            }
        }
    }

    /// The directions, with those that branch after those that they branch into.
    fn headings(&self, terrain: &Terrain) -> Vec<(usize, IntVector2D)> {
        let offsets = terrain.neighbourhood.offsets().iter().map(|&offset| offset.into());
        let mut headings: Vec<_> = offsets.enumerate().collect();
        headings.sort_by_key(|&(heading, _)| self.turns.sideways[heading] != 0);
        headings
    }

    #[inline]
    fn measure(&self, terrain: &Terrain, index: usize, heading: usize) -> i16 {
        if terrain.allowed[usize::from(terrain.around[index])] >> heading & 1 == 0 {
            return 0;
        }
        let next = terrain.bounds.index_beside(index, terrain.neighbourhood.ring()[heading].into());
        let onwards = self.distances[next];
        let is_jump_point = self.turns.forced[usize::from(terrain.around[next])][heading] != 0
            || directions(self.turns.sideways[heading]).any(|side| onwards[side] > 0)
            // A run too long to store is cut in two.
            || onwards[heading].abs() == i16::MAX;
        match onwards[heading] {
            _ if is_jump_point => 1,
            steps @ 1.. => steps + 1,
            steps => steps - 1,
        }
    }
}

/// The steps of a search that jumps.
pub(super) struct Jumping<'a> {
    pub(super) jumps: &'a Jumps,
    pub(super) terrain: &'a Terrain,
    pub(super) goal: IntVector2D,
    /// What every open tile costs.
    pub(super) cost: u64,
}

impl Steps for Jumping<'_> {
    #[inline(always)]
    fn for_each(
        &self,
        moves: Neighbourhood,
        Spot { tile, place: index }: Spot,
        from: IntVector2D,
        mut visit: impl FnMut(Move),
    ) {
        let (Jumps { turns, distances }, terrain) = (self.jumps, self.terrain);
        let around = usize::from(terrain.around[index]);
        let worth_trying = heading(tile - from).map_or(u8::MAX, |heading| {
            1 << heading | turns.sideways[heading] | turns.forced[around][heading]
        });

        let to_goal = self.goal - tile;
        for direction in directions(worth_trying & terrain.allowed[around]) {
            let step = IntVector2D::from(moves.ring()[direction]);
            let distance = i32::from(distances[index][direction]);
            // The goal is a jump point too, and so is a tile from which a branch may come to it.
            let along = |sign: i32, gap: i32| select_unpredictable(sign == 0, i32::MAX, sign * gap);
            let to_level = along(step.x, to_goal.x).min(along(step.y, to_goal.y));
            let stops_level = (0 < to_level)
                & (to_level <= distance.abs())
                & ((turns.sideways[direction] != 0) | (step.x * to_goal.y == step.y * to_goal.x));
            let steps = select_unpredictable(stops_level, to_level, distance.max(0));
            // Jump points lie far apart in memory. Reading the next one's distances now, for
            // nothing, has them in the cache by the time that it is explored.
            black_box(distances[terrain.bounds.index_beside(index, step * steps)][0]);
            let price = u64::from(steps.cast_unsigned()) * moves.length(direction) * self.cost;
            visit(Move { direction, offset: step * steps, is_open: steps > 0, price });
        }
    }
}

/// The direction of a jump, or `None` at the start, where there has been none.
#[inline(always)]
fn heading(jump: IntVector2D) -> Option<usize> {
    const BY_SIGNS: [[Option<u8>; 3]; 3] =
        [[Some(7), Some(0), Some(4)], [Some(3), None, Some(1)], [Some(6), Some(2), Some(5)]];
    BY_SIGNS[(jump.y.signum() + 1) as usize][(jump.x.signum() + 1) as usize].map(usize::from)
}
