//! The few events that tell the story of a battle.

use std::collections::BTreeSet;
use std::io::{self, Write};

use sim_core::{Effect, Event, Observer, UnitId};

use crate::render::Table;
use crate::story::{Narrator, put_in_order};
use crate::words::{counted, listed, thousands};

/// With more units than this, the report counts instead of naming.
pub(crate) const FEW_UNITS: usize = 24;
const MOST_LINES: usize = 40;
const MOST_SPANS: u64 = 10;

#[derive(Clone, Copy, Default)]
struct Toll {
    hits: u64,
    deaths: u64,
}

pub(crate) struct Highlights<'a> {
    narrator: &'a Narrator<'a>,
    frame: u64,
    /// In a small battle: each line, with its frame.
    lines: Vec<(u64, String)>,
    lines_left_out: u64,
    /// Who has done what to whom.
    introduced: BTreeSet<((UnitId, Option<UnitId>), &'static str)>,
    this_frame: Vec<Event>,
    /// In any battle: the toll of each stretch of `span` frames.
    tolls: Vec<Toll>,
    span: u64,
}

impl<'a> Highlights<'a> {
    pub(crate) fn new(narrator: &'a Narrator<'a>) -> Self {
        let (lines, introduced, this_frame) = Default::default();
        Self {
            narrator,
            frame: 1,
            lines,
            lines_left_out: 0,
            introduced,
            this_frame,
            tolls: Vec::new(),
            span: 1,
        }
    }

    fn is_small(&self) -> bool {
        self.narrator.cast.len() <= FEW_UNITS
    }

    /// The toll for this frame. Stretches double in length whenever there would be too many.
    fn toll(&mut self) -> &mut Toll {
        while self.frame > self.span * MOST_SPANS {
            let add = |sum: Toll, it: &Toll| Toll {
                hits: sum.hits + it.hits,
                deaths: sum.deaths + it.deaths,
            };
            self.tolls =
                self.tolls.chunks(2).map(|pair| pair.iter().fold(Toll::default(), add)).collect();
            self.span *= 2;
        }
        let index = ((self.frame - 1) / self.span) as usize;
        self.tolls.resize(index + 1, Toll::default());
        &mut self.tolls[index]
    }

    fn line_for(&mut self, event: &Event, frame: &[Event]) -> Option<String> {
        let narrator = self.narrator;
        // Only the first of a run of blows or spells is news.
        let mut is_news = |what| self.introduced.insert((event.parties(), what));
        match *event {
            Event::Hit { hit, damage, .. } => is_news("hit").then(|| {
                format!(
                    "{} hits {} for {damage}",
                    narrator.name(hit.attacker),
                    narrator.name(hit.victim)
                )
            }),
            Event::Affected(Effect { name, .. }) | Event::ChangedMode { mode: name, .. } => {
                is_news(name).then(|| narrator.event(event))
            }
            Event::Absorbed { .. } | Event::Spawned(_) => Some(narrator.event(event)),
            Event::Attacked(intent) => intent.self_destructs.then(|| narrator.event(event)),
            Event::Died { unit, .. } => {
                let killer = |event: &Event| match event {
                    Event::Hit { hit, .. } if hit.victim == unit => {
                        Some(narrator.name(hit.attacker))
                    }
                    _ => None,
                };
                let mut killers: Vec<_> = frame.iter().filter_map(killer).collect();
                // An attack of several shots is several hits in a row.
                killers.dedup();
                (!killers.is_empty())
                    .then(|| format!("{} is killed by {}", narrator.name(unit), listed(killers, 4)))
            }
            Event::Moved { .. }
            | Event::Collided { .. }
            | Event::Cast { .. }
            | Event::Refused { .. } => None,
        }
    }

    pub(crate) fn write(&self, out: &mut impl Write, colour: bool) -> io::Result<()> {
        let scenario = self.narrator.scenario;
        // A column with nothing in it is left out, and here a frame may be a second already.
        let in_seconds =
            |text: String| if scenario.frames_per_second > 1 { text } else { String::new() };
        let time = |frame| in_seconds(format!("{} s", scenario.seconds_in(frame)));
        if self.tolls.is_empty() && self.lines.is_empty() {
            return writeln!(out, "No one was hurt.");
        }
        if !self.is_small() {
            let mut table =
                Table::new().numbers(["frames", &in_seconds("until".into()), "hits", "deaths"]);
            for (index, toll) in (0..).zip(&self.tolls) {
                let (first, last) =
                    (index * self.span + 1, ((index + 1) * self.span).min(self.frame - 1));
                let frames =
                    if first == last { first.to_string() } else { format!("{first}-{last}") };
                table.row([frames, time(last), thousands(toll.hits), thousands(toll.deaths)]);
            }
            return table.write(out, colour);
        }
        let mut table = Table::new()
            .numbers(["frame", &in_seconds("time".into())])
            .words(["what happened (repeats are left out)"]);
        let mut previous = 0;
        for (frame, line) in &self.lines {
            let is_new = std::mem::replace(&mut previous, *frame) != *frame;
            let when = if is_new { [frame.to_string(), time(*frame)] } else { Default::default() };
            table.row(when.iter().chain([line]));
        }
        if self.lines_left_out > 0 {
            let more = counted(self.lines_left_out, "more event");
            table.row([
                "",
                "",
                &format!("({more} besides the deaths; --format jsonl has them all)"),
            ]);
        }
        table.write(out, colour)
    }
}

impl Observer for Highlights<'_> {
    fn on_event(&mut self, event: &Event) {
        match event {
            Event::Hit { .. } => self.toll().hits += 1,
            Event::Died { .. } => self.toll().deaths += 1,
            _ => {}
        }
        if self.is_small() {
            self.this_frame.push(*event);
        }
    }

    fn on_frame_end(&mut self) {
        let mut events = std::mem::take(&mut self.this_frame);
        put_in_order(&mut events);
        for event in &events {
            let Some(line) = self.line_for(event, &events) else { continue };
            // A death is always worth its line.
            if self.lines.len() < MOST_LINES || matches!(event, Event::Died { .. }) {
                self.lines.push((self.frame, line));
            } else {
                self.lines_left_out += 1;
            }
        }
        self.frame += 1;
    }
}
