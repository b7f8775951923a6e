//! When to stop playing.

use sim_core::{Outcome, SimulationManager};

/// When to stop playing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Until {
    Frame(u64),
    TheEnd { max_frames: u64 },
}

impl Until {
    pub(crate) fn is_reached(self, battle: &SimulationManager) -> bool {
        match self {
            Self::Frame(frame) => battle.frame() >= frame,
            Self::TheEnd { .. } => self.outcome(battle).is_some(),
        }
    }

    /// How the battle has ended, if it has. Under `--frames` there is no timeout.
    pub(crate) fn outcome(self, battle: &SimulationManager) -> Option<Outcome> {
        battle.outcome(match self {
            Self::Frame(_) => u64::MAX,
            Self::TheEnd { max_frames } => max_frames,
        })
    }
}
