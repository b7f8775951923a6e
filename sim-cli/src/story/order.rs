//! The order in which things that happen at once are told.

use sim_core::Event;

/// Sorts one frame's `events` by phase and then by id, however the engine stores its units.
pub(crate) fn put_in_order(events: &mut [Event]) {
    events.sort_by_key(|event| (phase(event), event.parties()));
}

const fn phase(event: &Event) -> u8 {
    match event {
        Event::ChangedMode { .. } | Event::Cast { .. } => 0,
        Event::Moved { .. } | Event::Refused { .. } => 1,
        Event::Collided { .. } => 2,
        Event::Attacked(_) => 3,
        Event::Hit { .. } | Event::Absorbed { .. } => 4,
        Event::Affected(_) => 5,
        Event::Died { .. } => 6,
        Event::Spawned(_) => 7,
    }
}
