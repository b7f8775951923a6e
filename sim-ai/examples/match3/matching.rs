//! Finding matches, and the swap that makes the longest.

use std::iter;

use sim_ai::{Direction, IntVector2D};

use crate::grid::Grid;

const AXES: [IntVector2D; 2] = [Direction::East.offset(), Direction::South.offset()];

/// Every line of three or more gems of one colour.
pub(crate) fn matches(grid: &Grid) -> Vec<Vec<IntVector2D>> {
    let mut found = Vec::new();
    for &start in &grid.slots {
        for step in AXES {
            let colour = grid.colour_on(start);
            if colour.is_some() && grid.colour_on(start - step) != colour {
                let onwards = iter::successors(Some(start), |&slot| Some(slot + step));
                let line: Vec<_> = onwards.take_while(|&s| grid.colour_on(s) == colour).collect();
                found.extend((line.len() >= 3).then_some(line));
            }
        }
    }
    found
}

/// The two neighbouring gems whose swap makes the longest match, and of equals the lowest.
pub(crate) fn best_swap(grid: &Grid) -> Option<(IntVector2D, IntVector2D)> {
    let mut trial = grid.clone();
    let neighbours = grid.slots.iter().flat_map(|&slot| AXES.map(|step| (slot, slot + step)));
    neighbours
        .filter(|&(a, b)| grid.colour_on(a).is_some() && grid.colour_on(b).is_some())
        .filter_map(|(a, b)| {
            trial.swap(a, b);
            let longest = matches(&trial).iter().map(Vec::len).max();
            trial.swap(a, b);
            Some((longest?, a, b))
        })
        .max()
        .map(|(_, a, b)| (a, b))
}
