//! One unit's frame, told in order.

use std::fmt;

use serde::Serialize;
use sim_core::{Event, SimulationManager, UnitId};

use super::record::{Condition, UnitRecord};
use super::{Narrator, RecordedFrame};
use crate::words::{and_more, printable};

/// The most lines under one heading.
const MOST_LINES: usize = 40;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    pub(crate) title: String,
    pub(crate) sections: Vec<Section>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
}

impl Explanation {
    pub(super) fn add(
        &mut self,
        heading: &str,
        lines: impl IntoIterator<Item = String, IntoIter: ExactSizeIterator>,
    ) {
        let lines = lines.into_iter();
        let more = lines.len().saturating_sub(MOST_LINES);
        let mut lines: Vec<_> = lines.take(MOST_LINES).collect();
        lines.extend(and_more(more as u64));
        match self.sections.last_mut() {
            Some(last) if last.heading == heading => last.lines.extend(lines),
            _ if lines.is_empty() => {}
            _ => self.sections.push(Section { heading: heading.to_owned(), lines }),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.title)?;
        let width = self.sections.iter().map(|section| section.heading.len()).max().unwrap_or(0);
        for Section { heading, lines } in &self.sections {
            for (index, line) in lines.iter().enumerate() {
                writeln!(f, "{:width$}  {line}", if index == 0 { heading } else { "" })?;
            }
        }
        Ok(())
    }
}

impl Narrator<'_> {
    /// `None` if the unit was out of focus, or dead before the frame began.
    pub(crate) fn explain(&self, frame: &RecordedFrame, id: UnitId) -> Option<Explanation> {
        let UnitRecord { before, thought, events, after } = frame.units.get(&id)?;
        let title = format!("{}: {}", self.frame(frame.number), self.name(id));
        let mut story = Explanation { title, sections: Vec::new() };
        story.add("Began", [condition(before)]);
        match thought {
            Some(thought) => {
                self.add_reasons(&mut story, thought, before.view.position, frame.number)
            }
            None => story.add("Decided", ["nothing: it only reacts".to_owned()]),
        }

        let under = |heading| -> Vec<_> {
            events.iter().filter(|event| heading_of(event, id) == Some(heading)).collect()
        };
        let attacked = under("Did").iter().any(|event| matches!(event, Event::Attacked(_)));
        let landed = (under("Did").iter())
            .any(|event| matches!(event, Event::Hit { .. } | Event::Absorbed { .. }));
        for heading in ["Refused", "Felt", "Did", "Took", "Got"] {
            story.add(heading, under(heading).into_iter().map(|event| self.event(event)));
            if heading == "Did" && attacked && !landed {
                let why = "once everyone had moved, the attack hurt no one there";
                story.add("Missed", [why.to_owned()]);
            }
        }
        story.add("Ended", [after.as_ref().map_or("dead".to_owned(), condition)]);
        Some(story)
    }

    /// What there is to say of a unit that has just come into `battle`, and has not yet acted.
    pub(crate) fn introduce(&self, battle: &SimulationManager, id: UnitId) -> Option<Explanation> {
        let (begins, frame) = (condition(&Condition::of(battle, id)?), battle.frame());
        let title = format!("{}: {}", self.frame(frame), self.name(id));
        let mut story = Explanation { title, sections: Vec::new() };
        let (heading, why) = match frame {
            0 => ("Begins", "no one acts before frame 1".to_owned()),
            _ => ("Arrives", format!("it acts from frame {}", frame + 1)),
        };
        story.add(heading, [begins]);
        story.add("Decided", [format!("nothing yet: {why}")]);
        Some(story)
    }
}

/// Where `event` belongs in the story of the unit `id`. Its death is told as its end instead.
fn heading_of(event: &Event, id: UnitId) -> Option<&'static str> {
    match event {
        Event::Died { .. } => None,
        Event::Refused { .. } => Some("Refused"),
        _ if event.parties().0 == id => Some("Did"),
        Event::Collided { .. } => Some("Felt"),
        Event::Affected(_) => Some("Got"),
        _ => Some("Took"),
    }
}

fn condition(Condition { view, status }: &Condition) -> String {
    let status = status.as_deref().map(|text| format!("; {}", printable(text))).unwrap_or_default();
    format!("on {} with {} of {} HP{status}", view.position, view.hp, view.max_hp)
}
