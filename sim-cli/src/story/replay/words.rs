//! What the narrator says about one frame, packed small.
//!
//! The words are most of a replay, and few of them are ever read. So each frame's are deflated on
//! their own, and the page unpacks only those of the frame that it shows.

use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;
use sim_core::{Event, Refusal, SimulationManager, Thought, UnitId, UnitView};

use super::limits;
use super::runs::{Run, runs_of};
use crate::Error;
use crate::story::{Explanation, Narrator, RecordedFrame, outlook};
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
    outlook: Outlook,
}

#[derive(Serialize)]
struct Outlook {
    /// The tiles that it saw, unless it saw its whole square.
    sight: Option<Vec<Run>>,
    way: Vec<[i32; 2]>,
    /// The place in its behaviour of the rule that fired.
    rule: Option<usize>,
    /// The frames that it must still sit out as this one ends.
    reload: u32,
}

impl Outlook {
    /// `unit` is as it began the frame, and `battle` as the frame left it.
    fn of(
        narrator: &Narrator<'_>,
        unit: &UnitView,
        thought: Option<&Thought>,
        battle: &SimulationManager,
    ) -> Self {
        Self {
            sight: outlook::field_of_view(narrator.scenario, unit).map(runs_of),
            way: thought.iter().flat_map(|it| &it.way).map(|&tile| tile.into()).collect(),
            rule: thought.and_then(outlook::rule_that_fired),
            reload: battle.countdowns(unit.id).map_or(0, |countdowns| countdowns.reload),
        }
    }
}

/// The words of frame 0.
pub(super) fn of_opening(
    narrator: &Narrator<'_>,
    opening: &SimulationManager,
) -> Result<Vec<u8>, Error> {
    pack(0, &[], opening.units().filter_map(|unit| of_newcomer(narrator, unit, opening)))
}

/// The words of a `frame` that has just been played in `battle`.
pub(super) fn of_frame(
    narrator: &Narrator<'_>,
    frame: &RecordedFrame,
    battle: &SimulationManager,
) -> Result<Vec<u8>, Error> {
    // Neighbours see the same enemies, and deflate finds a repeat only if it is close by.
    let mut records: Vec<_> = frame.units.values().collect();
    records.sort_by_key(|record| {
        let UnitView { team, position, .. } = record.before.view;
        (team, position.y, position.x)
    });
    let accounts = records.into_iter().filter_map(|record| {
        let unit = &record.before.view;
        let account = Account {
            headline: narrator.headline(frame, unit.id),
            explanation: narrator.explain(frame, unit.id)?,
            outlook: Outlook::of(narrator, unit, record.thought.as_ref(), battle),
        };
        Some((unit.id, account))
    });
    let newcomers = battle.units().filter(|unit| !frame.units.contains_key(&unit.id));
    let newcomers = newcomers.filter_map(|unit| of_newcomer(narrator, unit, battle));
    pack(frame.number, &events(narrator, frame), accounts.chain(newcomers))
}

fn of_newcomer(
    narrator: &Narrator<'_>,
    unit: &UnitView,
    battle: &SimulationManager,
) -> Option<(UnitId, Account)> {
    let explanation = narrator.introduce(battle, unit.id)?;
    let outlook = Outlook::of(narrator, unit, None, battle);
    Some((unit.id, Account { headline: None, explanation, outlook }))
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

/// Deaths first and moves last, because a busy frame is cut short. A rest between steps is no news.
fn events(narrator: &Narrator<'_>, frame: &RecordedFrame) -> Vec<Line> {
    let is_news = |event: &&Event| !matches!(event, Event::Refused { cause: Refusal::Resting, .. });
    let mut events: Vec<_> = frame.events.iter().filter(is_news).collect();
    events.sort_by_key(|event| match event {
        Event::Died { .. } | Event::Spawned(_) => 0,
        Event::Attacked(_) => 2,
        Event::Moved { .. } | Event::Refused { .. } => 3,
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
