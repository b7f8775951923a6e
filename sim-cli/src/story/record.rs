//! One frame, recorded as it is played.

use std::collections::BTreeMap;

use sim_core::{Event, Observer, SimulationManager, Thought, UnitId, UnitView};

use super::put_in_order;

/// A crowd can make hundreds of millions of hits in one frame. Past this, events are only counted.
const MOST_EVENTS: usize = 200_000;

/// Whose decisions to record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    NoOne,
    Unit(UnitId),
    Everyone,
}

#[derive(Clone, Debug)]
pub(crate) struct RecordedFrame {
    pub(crate) number: u64,
    pub(crate) events: Vec<Event>,
    pub(crate) events_left_out: u64,
    /// Those in focus who were alive when the frame began.
    pub(crate) units: BTreeMap<UnitId, UnitRecord>,
}

/// One unit's part in a frame.
#[derive(Clone, Debug)]
pub(crate) struct UnitRecord {
    pub(crate) before: Condition,
    /// `None` for a unit that does not think.
    pub(crate) thought: Option<Thought>,
    /// What it did, and what was done to it.
    pub(crate) events: Vec<Event>,
    /// `None` if it died.
    pub(crate) after: Option<Condition>,
}

#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub(crate) view: UnitView,
    pub(crate) status: Option<String>,
}

impl Condition {
    pub(super) fn of(battle: &SimulationManager, id: UnitId) -> Option<Self> {
        Some(Self { view: *battle.unit(id)?, status: battle.status(id) })
    }
}

impl RecordedFrame {
    /// Plays the next frame of `battle`.
    pub(crate) fn play(battle: &mut SimulationManager, focus: Focus) -> Self {
        let ids = match focus {
            Focus::NoOne => Vec::new(),
            Focus::Unit(id) => vec![id],
            Focus::Everyone => battle.units().map(|unit| unit.id).collect(),
        };
        let record = |id| {
            let before = Condition::of(battle, id)?;
            Some((id, UnitRecord { before, thought: None, events: Vec::new(), after: None }))
        };
        let units = ids.into_iter().filter_map(record).collect();
        let mut frame =
            Self { number: battle.frame() + 1, events: Vec::new(), events_left_out: 0, units };
        battle.update_with(&mut frame);
        for (&id, record) in &mut frame.units {
            record.after = Condition::of(battle, id);
            put_in_order(&mut record.events);
        }
        put_in_order(&mut frame.events);
        frame
    }
}

impl Observer for RecordedFrame {
    fn on_event(&mut self, event: &Event) {
        if self.events.len() < MOST_EVENTS {
            self.events.push(*event);
        } else {
            self.events_left_out += 1;
        }
        let (actor, other) = event.parties();
        for id in std::iter::once(actor).chain(other) {
            if let Some(record) = self.units.get_mut(&id) {
                record.events.push(*event);
            }
        }
    }

    fn wants_thought(&self, unit: UnitId) -> bool {
        self.units.contains_key(&unit)
    }

    fn on_thought(&mut self, thought: Thought) {
        if let Some(record) = self.units.get_mut(&thought.unit) {
            record.thought = Some(thought);
        }
    }
}
