//! What a search finds, or why it finds nothing.

use std::fmt;

use derive_more::{Display, Error};

use crate::IntVector2D;

/// A cheapest way to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The tiles to enter, ending with the goal. It is empty if the start is the goal.
    pub steps: Vec<IntVector2D>,
    /// The sum of their costs.
    pub cost: u64,
    /// How many tiles the search explored, which is the least budget that finds this path.
    pub explored: u32,
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return f.write_str("already there");
        }
        let steps: Vec<String> = self.steps.iter().map(ToString::to_string).collect();
        write!(f, "{}: cost {}, {} tiles explored", steps.join(" → "), self.cost, self.explored)
    }
}

/// Why there is no [`Path`].
#[derive(Clone, Copy, Debug, Display, Error, PartialEq, Eq)]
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
