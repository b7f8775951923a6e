//! The latest events that are worth a line.

use std::collections::VecDeque;

use sim_core::{Event, Refusal};

use crate::story::RecordedFrame;

const MOST_ENTRIES: usize = 500;

/// Events with their frames, oldest first.
#[derive(Clone, Default)]
pub(super) struct Log {
    pub(super) entries: VecDeque<(u64, Event)>,
}

impl Log {
    pub(super) fn add(&mut self, frame: &RecordedFrame) {
        for event in frame.events.iter().filter(|event| is_news(event)) {
            if self.entries.len() == MOST_ENTRIES {
                self.entries.pop_front();
            }
            self.entries.push_back((frame.number, *event));
        }
    }
}

/// The board shows who steps, fires and casts. The log tells what came of it.
fn is_news(event: &Event) -> bool {
    match event {
        Event::Moved { .. } | Event::Cast { .. } => false,
        Event::Attacked(intent) => intent.self_destructs,
        // Having to wait for its turn or for room is part of walking.
        Event::Refused { cause, .. } => {
            !matches!(cause, Refusal::Resting | Refusal::Blocked { .. } | Refusal::Taken { .. })
        }
        _ => true,
    }
}
