//! One unit's frame, told in order.

use std::fmt;

use serde::Serialize;
use sim_core::{Decision, Event, Layers, Note, Shortlist, SimulationManager, Thought, UnitId};

use super::record::{Condition, UnitRecord};
use super::{Narrator, RecordedFrame};
use crate::words::{and_more, listed, printable};

/// The most lines under one heading.
const MOST_LINES: usize = 40;
/// It ends the line of the filter that made the choice.
pub(crate) const DECIDED: &str = "  <- decided";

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
    fn add(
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
        let title = format!("Frame {}: {}", frame.number, self.name(id));
        let mut story = Explanation { title, sections: Vec::new() };
        story.add("Began", [condition(before)]);
        match thought {
            Some(thought) => self.add_thought(&mut story, thought),
            None => story.add("Decided", ["nothing: it only reacts".to_owned()]),
        }

        let under = |heading| -> Vec<_> {
            events.iter().filter(|event| heading_of(event, id) == Some(heading)).collect()
        };
        let attacked = under("Did").iter().any(|event| matches!(event, Event::Attacked(_)));
        let landed = (under("Did").iter())
            .any(|event| matches!(event, Event::Hit { .. } | Event::Absorbed { .. }));
        for heading in ["Felt", "Did", "Took", "Got"] {
            story.add(heading, under(heading).into_iter().map(|event| self.event(event)));
            if heading == "Did" && attacked && !landed {
                let why = "once everyone had moved, the attack hurt no one there";
                story.add("Missed", [why.to_owned()]);
            }
        }
        story.add("Ended", [after.as_ref().map_or("dead".to_owned(), condition)]);
        Some(story)
    }

    /// What there is to say of a unit in the `opening` position, before it has acted.
    pub(crate) fn introduce(&self, opening: &SimulationManager, id: UnitId) -> Option<Explanation> {
        let title = format!("Frame 0: {}", self.name(id));
        let mut story = Explanation { title, sections: Vec::new() };
        story.add("Begins", [condition(&Condition::of(opening, id)?)]);
        story.add("Decided", ["nothing yet: no one acts before frame 1".to_owned()]);
        Some(story)
    }

    fn add_thought(&self, story: &mut Explanation, thought: &Thought) {
        let mut seen: Vec<_> = thought.seen.iter().collect();
        seen.sort_by_key(|unit| unit.id);
        story.add(
            "Saw",
            seen.iter()
                .map(|unit| format!("{} on {}, {} HP", self.name(unit.id), unit.position, unit.hp)),
        );
        let kind = self.scenario.kinds.get(self.cast[thought.unit.index()].kind);
        let looks_for_enemies = kind.stats().seen_layers() != Layers::NONE;
        story.add("Saw", (looks_for_enemies && seen.is_empty()).then(|| "no enemy".to_owned()));
        for note in &thought.notes {
            match note {
                Note::Remark(text) => story.add("Knew", [printable(text)]),
                Note::Rule { rule, why_not, .. } => {
                    story.add(
                        "Rule",
                        [format!("{rule}: {}", why_not.as_deref().unwrap_or("applies"))],
                    );
                }
                Note::Choice { purpose, stages } => {
                    story.add(&format!("To {purpose}"), self.choice(stages, seen.len()))
                }
            }
        }
        story.add("Decided", [decision(thought.decision)]);
    }

    /// A line for each stage. The one that decided is the last that dropped anyone.
    fn choice(&self, stages: &[Shortlist], seen: usize) -> Vec<String> {
        let before = |index: usize| index.checked_sub(1).map_or(seen, |it| stages[it].left.len());
        let decider = (0..stages.len()).rfind(|&index| stages[index].left.len() < before(index));
        let line = |(index, stage): (usize, &Shortlist)| {
            let mut left = stage.left.clone();
            left.sort_unstable();
            let left = listed(left.iter().map(|&id| Name(self, id)), 8);
            let mark = if Some(index) == decider { DECIDED } else { "" };
            format!("{}: {left}{mark}", printable(&stage.filter))
        };
        stages.iter().enumerate().map(line).collect()
    }
}

/// Where `event` belongs in the story of the unit `id`. Its death is told as its end instead.
fn heading_of(event: &Event, id: UnitId) -> Option<&'static str> {
    match event {
        Event::Died { .. } => None,
        _ if event.parties().0 == id => Some("Did"),
        Event::Collided { .. } => Some("Felt"),
        Event::Affected(_) => Some("Got"),
        _ => Some("Took"),
    }
}

/// A name that is only worked out if it is printed, which most in a crowd are not.
struct Name<'a>(&'a Narrator<'a>, UnitId);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name(self.1))
    }
}

fn condition(Condition { view, status }: &Condition) -> String {
    let status = status.as_deref().map(|text| format!("; {}", printable(text))).unwrap_or_default();
    format!("on {} with {} of {} HP{status}", view.position, view.hp, view.max_hp)
}

fn decision(decision: Decision) -> String {
    match decision {
        Decision::Attack(tile) => format!("to attack {tile}"),
        Decision::AttackUnit(id) => format!("to attack unit {id}"),
        Decision::MoveTowards(tile) | Decision::Chase(tile) => format!("to move towards {tile}"),
        Decision::ChangeMode(mode) => format!("to spend the frame becoming {mode}"),
        Decision::Cast { spell, tile } => format!("to cast {spell} on {tile}"),
        Decision::Wait => "to wait".to_owned(),
    }
}
