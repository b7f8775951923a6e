//! Why a chain chose what it chose.

use std::fmt;

/// The record of one pick, from [`FilterChain::trace`](super::FilterChain::trace).
/// Candidates are named by their index in the list that was passed in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trace {
    /// The stages that ran, in order.
    pub stages: Vec<Stage>,
    /// The winner.
    pub picked: Option<usize>,
}

/// What one filter left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stage {
    /// The filter's name.
    pub name: String,
    /// The candidates still in the running after it.
    pub left: Vec<usize>,
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stages.iter().try_for_each(|stage| writeln!(f, "{}: {:?}", stage.name, stage.left))
    }
}
