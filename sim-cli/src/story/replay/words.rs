//! What the narrator says about one frame, packed small.
//!
//! The words are most of a replay, and few of them are ever read. So each frame's are deflated on
//! their own, and the page unpacks only those of the frame that it shows.

use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;
use sim_core::{Event, SimulationManager, UnitId};

use super::limits;
use crate::Error;
use crate::story::{Explanation, Narrator, RecordedFrame};
use crate::words::and_more;

const MOST_EVENTS: usize = 60;
/// Out of 10. A low level keeps a large replay quick to write.
const COMPRESSION_LEVEL: u8 = 3;

/// An event in words, and the unit that a click on it selects.
type Line = (String, Option<u32>);

/// One unit's frame.
#[derive(Serialize)]
struct Account {
    headline: Option<String>,
    explanation: Explanation,
}

/// The words of frame 0.
pub(super) fn of_opening(
    narrator: &Narrator<'_>,
    opening: &SimulationManager,
) -> Result<Vec<u8>, Error> {
    let account =
        |id| Some((id, Account { headline: None, explanation: narrator.introduce(opening, id)? }));
    pack(0, &[], opening.units().filter_map(|unit| account(unit.id)))
}

pub(super) fn of_frame(narrator: &Narrator<'_>, frame: &RecordedFrame) -> Result<Vec<u8>, Error> {
    // Neighbours see the same enemies, and deflate finds a repeat only if it is close by.
    let mut units: Vec<_> = frame.units.values().map(|record| record.before.view).collect();
    units.sort_by_key(|unit| (unit.team, unit.position.y, unit.position.x));
    let account = |id| {
        let explanation = narrator.explain(frame, id)?;
        Some((id, Account { headline: narrator.headline(frame, id), explanation }))
    };
    pack(frame.number, &events(narrator, frame), units.iter().filter_map(|unit| account(unit.id)))
}

/// Lines of JSON, deflated: the frame's events, and then `[id, account]` for each unit.
fn pack(
    frame: u64,
    events: &[Line],
    accounts: impl Iterator<Item = (UnitId, Account)>,
) -> Result<Vec<u8>, Error> {
    let mut text = serde_json::to_vec(events).map_err(Error::new)?;
    for (id, account) in accounts {
        text.push(b'\n');
        serde_json::to_writer(&mut text, &(id.0, account)).map_err(Error::new)?;
        limits::check_words(text.len(), frame)?;
    }
    Ok(compress_to_vec_zlib(&text, COMPRESSION_LEVEL))
}

/// Deaths first and moves last, because a busy frame is cut short.
fn events(narrator: &Narrator<'_>, frame: &RecordedFrame) -> Vec<Line> {
    let mut events: Vec<_> = frame.events.iter().collect();
    events.sort_by_key(|event| match event {
        Event::Died { .. } => 0,
        Event::Attacked(_) => 2,
        Event::Moved { .. } => 3,
        _ => 1,
    });
    let line = |event: &&Event| {
        let (actor, mut text) = (event.parties().0, narrator.event(event));
        if let Event::Died { .. } = event {
            text.extend(narrator.attackers(frame, actor).map(|them| format!(", killed by {them}")));
        }
        (text, Some(actor.0))
    };
    let mut lines: Vec<_> = events.iter().take(MOST_EVENTS).map(line).collect();
    let more = (events.len() - lines.len()) as u64 + frame.events_left_out;
    lines.extend(and_more(more).map(|text| (text, None)));
    lines
}
