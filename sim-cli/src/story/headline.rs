//! What mattered most to a unit in a frame, in a sentence or two.

use std::collections::BTreeSet;

use sim_core::{Event, UnitId};

use super::narrator::Narrator;
use super::record::RecordedFrame;
use crate::words::{listed, thousands};

const MOST_NAMES: usize = 4;

/// Some hits taken together.
#[derive(Default)]
struct Blows {
    /// Who was at their other end.
    others: BTreeSet<UnitId>,
    damage: u64,
}

impl Blows {
    /// The hits among `events` for which `other` names someone, given the attacker and the victim.
    fn among(events: &[Event], other: impl Fn(UnitId, UnitId) -> Option<UnitId>) -> Self {
        let mut blows = Self::default();
        for event in events {
            if let Event::Hit { hit, damage, .. } = *event
                && let Some(other) = other(hit.attacker, hit.victim)
            {
                blows.others.insert(other);
                blows.damage += u64::from(damage);
            }
        }
        blows
    }

    fn taken_by(id: UnitId, events: &[Event]) -> Self {
        Self::among(events, |attacker, victim| (victim == id).then_some(attacker))
    }

    fn dealt_by(id: UnitId, events: &[Event]) -> Self {
        Self::among(events, |attacker, victim| (attacker == id).then_some(victim))
    }
}

impl Narrator<'_> {
    /// Whom a unit killed or hurt, and who killed or hurt it. `None` if there is no one.
    /// The `frame` must have everyone in focus.
    pub(crate) fn headline(&self, frame: &RecordedFrame, id: UnitId) -> Option<String> {
        let events = &frame.units.get(&id)?.events;
        let died = |id: &UnitId| frame.units.get(id).is_some_and(|unit| unit.after.is_none());
        let (taken, dealt) = (Blows::taken_by(id, events), Blows::dealt_by(id, events));
        let killed = self.names(dealt.others.iter().copied().filter(died));

        let suffered = self.names(taken.others).map(|attackers| match died(&id) {
            true => format!("Killed by {attackers}."),
            false => format!("Took {} damage from {attackers}.", thousands(taken.damage)),
        });
        let did = killed.map(|victims| format!("Hit {victims}, who died.")).or_else(|| {
            Some(format!(
                "Dealt {} damage to {}.",
                thousands(dealt.damage),
                self.names(dealt.others)?
            ))
        });
        [suffered, did].into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    /// Everyone who hit a unit in a `frame` that has it in focus.
    pub(crate) fn attackers(&self, frame: &RecordedFrame, id: UnitId) -> Option<String> {
        self.names(Blows::taken_by(id, &frame.units.get(&id)?.events).others)
    }

    fn names(&self, units: impl IntoIterator<Item = UnitId>) -> Option<String> {
        let mut names = units.into_iter().map(|id| self.name(id)).peekable();
        names.peek().is_some().then(|| listed(names, MOST_NAMES))
    }
}
