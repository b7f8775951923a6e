//! The events that made each unit what it is.

use std::collections::BTreeMap;

use sim_core::{Event, Observer, Refusal, UnitId};

use crate::story::{Narrator, put_in_order};
use crate::words::counted;

/// How many of a unit's latest events explain its value.
const EVENTS_SHOWN: usize = 12;

#[derive(Default)]
pub(super) struct History {
    frames_played: u64,
    this_frame: Vec<Event>,
    /// All that each unit did alone and all that was done to it, with the frame.
    events: BTreeMap<UnitId, Vec<(u64, Event)>>,
}

impl History {
    /// What last happened to `unit`, a line for each event.
    pub(super) fn of(&self, unit: UnitId, narrator: &Narrator<'_>) -> Vec<String> {
        let Some(events) = self.events.get(&unit) else {
            return vec!["nothing has moved it or hurt it".to_owned()];
        };
        let (earlier, latest) = events.split_at(events.len().saturating_sub(EVENTS_SHOWN));
        let preface = (!earlier.is_empty())
            .then(|| format!("after {}:", counted(earlier.len() as u64, "earlier event")));
        let lines =
            latest.iter().map(|(frame, event)| format!("frame {frame}: {}", narrator.event(event)));
        preface.into_iter().chain(lines).collect()
    }

    /// The last frame in which anything happened to `unit`.
    pub(super) fn last_frame_of(&self, unit: UnitId) -> Option<u64> {
        self.events.get(&unit)?.last().map(|&(frame, _)| frame)
    }
}

impl Observer for History {
    fn on_event(&mut self, event: &Event) {
        if !matches!(event, Event::Refused { cause: Refusal::Resting, .. }) {
            self.this_frame.push(*event);
        }
    }

    fn on_frame_end(&mut self) {
        self.frames_played += 1;
        put_in_order(&mut self.this_frame);
        for event in self.this_frame.drain(..) {
            let (actor, other) = event.parties();
            let concerned = other.unwrap_or(actor);
            self.events.entry(concerned).or_default().push((self.frames_played, event));
        }
    }
}
