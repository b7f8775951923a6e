//! What a search finds, or why it finds nothing.

use std::f64::consts::SQRT_2;
use std::fmt;

use derive_more::{Display, Error};

use crate::{IntVector2D, geometry::Neighbourhood, search::Ledger};

/// A cheapest way to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Path {
    /// The tiles to enter, ending with the goal. It is empty if the start is the goal.
    pub steps: Vec<IntVector2D>,
    /// The sum of their costs. Where diagonals cost √2 it is rounded up.
    pub cost: u64,
    /// How many tiles the search explored, which is the least budget that finds this path.
    pub explored: u32,
    /// The costs of the tiles entered by steps of length 1, and by steps of length √2.
    by_length: [u64; 2],
}

impl Path {
    /// The cost with no rounding.
    pub fn exact_cost(&self) -> f64 {
        let [short, long] = self.by_length;
        short as f64 + long as f64 * SQRT_2
    }

    /// Follows the ways back from `end`. Each is one step, or a straight run of them.
    pub(super) fn retrace(
        end: IntVector2D,
        ledger: &mut impl Ledger,
        moves: Neighbourhood,
        explored: u32,
    ) -> Self {
        let mut way_to = |tile| {
            let place = ledger.place_of(tile);
            ledger.way(place)
        };
        let (mut steps, mut tile, mut way) = (Vec::new(), end, way_to(end));
        let (total, mut on_diagonals) = (way.cost, 0);
        while way.from != tile {
            let (run, before) = (tile - way.from, way_to(way.from));
            let step = IntVector2D::new(run.x.signum(), run.y.signum());
            steps.extend((0..run.x.abs().max(run.y.abs())).map(|back| tile - step * back));
            if moves.is_octile() && step.x * step.y != 0 {
                on_diagonals += way.cost - before.cost;
            }
            (tile, way) = (way.from, before);
        }
        steps.reverse();
        let by_length = [(total - on_diagonals) / moves.unit(), on_diagonals / moves.diagonal()];
        Self { steps, cost: total.div_ceil(moves.unit()), explored, by_length }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return f.write_str("already there");
        }
        let steps: Vec<String> = self.steps.iter().map(ToString::to_string).collect();
        write!(f, "{}: cost ", steps.join(" → "))?;
        match self.by_length {
            [_, 0] => write!(f, "{}", self.cost)?,
            _ => write!(f, "{:.2}", self.exact_cost())?,
        }
        write!(f, ", {} tiles explored", self.explored)
    }
}

/// Why there is no [`Path`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PathError {
    /// The goal is a wall, or walls cut it off. A larger budget would not help.
    #[display("no path leads to the goal")]
    Unreachable,
    /// The budget ran out first, so there may still be a path.
    #[display("no path was found within the budget of {budget} tiles")]
    OverBudget {
        /// The budget that was spent.
        budget: u32,
    },
}
