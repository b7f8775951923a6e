//! A bot's body.

use sim_ai::IntVector2D;

/// Whether a player can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Free,
    /// In a bubble, until it wears off or an opponent bursts it.
    Trapped {
        ticks_left: u32,
    },
    Out,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    pub(crate) tile: IntVector2D,
    /// Where it was before its last step or pause.
    pub(crate) came_from: IntVector2D,
    pub(crate) state: State,
    pub(crate) bombs_dropped: u32,
    pub(crate) times_trapped: u32,
}

impl Player {
    pub(crate) fn new(tile: IntVector2D) -> Self {
        Self { tile, came_from: tile, state: State::Free, bombs_dropped: 0, times_trapped: 0 }
    }

    pub(crate) fn is_free(&self) -> bool {
        self.state == State::Free
    }

    pub(crate) fn is_trapped(&self) -> bool {
        matches!(self.state, State::Trapped { .. })
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.state != State::Out
    }
}
