//! What the narrator says about one frame, packed small.
//!
//! The words are most of a replay, and few of them are ever read. So each frame's are deflated on
//! their own, and the page unpacks only those of the frame that it shows.

use std::io;

use miniz_oxide::deflate::compress_to_vec_zlib;
use sim_core::Event;

use super::limits;
use crate::Error;
use crate::story::{Narrator, RecordedFrame};
use crate::words::and_more;

const MOST_EVENTS: usize = 60;
/// Out of 10. A low level keeps a large replay quick to write.
const COMPRESSION_LEVEL: u8 = 3;

/// Lines of JSON, deflated: the frame's events, and then `[id, explanation]` for each unit.
pub(crate) fn pack(narrator: &Narrator<'_>, frame: &RecordedFrame) -> Result<Vec<u8>, Error> {
    let mut text = serde_json::to_vec(&events(narrator, frame)).map_err(io::Error::from)?;
    // Neighbours see the same enemies, and deflate finds a repeat only if it is close by.
    let mut units: Vec<_> = frame.units.values().map(|record| record.before.view).collect();
    units.sort_by_key(|unit| (unit.team, unit.position.y, unit.position.x));
    for unit in units {
        text.push(b'\n');
        let line = (unit.id.0, narrator.explain(frame, unit.id));
        serde_json::to_writer(&mut text, &line).map_err(io::Error::from)?;
        limits::check_words(text.len(), frame.number)?;
    }
    Ok(compress_to_vec_zlib(&text, COMPRESSION_LEVEL))
}

/// Deaths first and moves last, because a busy frame is cut short.
fn events(narrator: &Narrator<'_>, frame: &RecordedFrame) -> Vec<String> {
    let mut events: Vec<_> = frame.events.iter().collect();
    events.sort_by_key(|event| match event {
        Event::Died { .. } => 0,
        Event::Attacked(_) => 2,
        Event::Moved { .. } => 3,
        _ => 1,
    });
    let mut lines: Vec<_> = events.iter().take(MOST_EVENTS).map(|it| narrator.event(it)).collect();
    let more = (events.len() - lines.len()) as u64 + frame.events_left_out;
    lines.extend(and_more(more));
    lines
}
