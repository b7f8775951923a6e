//! The events that made each unit what it is.

use std::collections::BTreeMap;
use std::io::{self, Write};

use sim_core::{Event, Observer, UnitId};

use crate::story::Narrator;
use crate::words::counted;

/// How many of a unit's latest events explain its value.
const EVENTS_SHOWN: usize = 12;

#[derive(Default)]
pub(crate) struct History {
    frames_played: u64,
    /// All that each unit did alone and all that was done to it, with the frame.
    events: BTreeMap<UnitId, Vec<(u64, Event)>>,
}

impl History {
    /// Writes what last happened to `unit`, up to the end of `frame`.
    pub(crate) fn write(
        &self,
        out: &mut impl Write,
        unit: UnitId,
        frame: u64,
        narrator: &Narrator<'_>,
    ) -> io::Result<()> {
        let all = self.events.get(&unit).map_or(&[][..], Vec::as_slice);
        let so_far = &all[..all.partition_point(|&(when, _)| when <= frame)];
        let (earlier, latest) = so_far.split_at(so_far.len().saturating_sub(EVENTS_SHOWN));
        if latest.is_empty() {
            writeln!(out, "    nothing has moved it or hurt it")?;
        }
        if !earlier.is_empty() {
            writeln!(out, "    after {}:", counted(earlier.len() as u64, "earlier event"))?;
        }
        for (when, event) in latest {
            writeln!(out, "    frame {when}: {}", narrator.event(event))?;
        }
        Ok(())
    }
}

impl Observer for History {
    fn on_event(&mut self, event: &Event) {
        let (actor, other) = event.parties();
        let concerned = other.unwrap_or(actor);
        self.events.entry(concerned).or_default().push((self.frames_played + 1, *event));
    }

    fn on_frame_end(&mut self) {
        self.frames_played += 1;
    }
}
