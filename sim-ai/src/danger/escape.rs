//! A way out, with its timetable.

use std::fmt;

use crate::IntVector2D;

/// A way to a tile that will not be hit again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Escape {
    /// The steps, in order. Between them the walker waits. There are none if it is safe already.
    pub steps: Vec<Step>,
}

/// One step of an [`Escape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The tile to step to.
    pub to: IntVector2D,
    /// The tick on which to set off. Any sooner may walk into a blast.
    pub departs: u32,
    /// The tick on which the step is over.
    pub arrives: u32,
}

impl Escape {
    /// The tile to set off for on `tick`, or `None` if no step starts then.
    pub fn step_at(&self, tick: u32) -> Option<IntVector2D> {
        self.steps.iter().find(|step| step.departs == tick).map(|step| step.to)
    }
}

impl fmt::Display for Escape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.steps.is_empty() {
            return f.write_str("already safe");
        }
        let describe = |step: &Step| format!("{} at tick {}", step.to, step.arrives);
        f.write_str(&self.steps.iter().map(describe).collect::<Vec<_>>().join(", "))
    }
}
