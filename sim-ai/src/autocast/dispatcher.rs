//! Matches events with casters.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::hash::Hash;

use super::coverage::{Coverage, Span};
use super::rules::Rules;
use super::{Answer, Event, Lookup, Policy, Report, Spellbook, Verdict};
use crate::{IntVector2D, chain::Clockwise, geometry::Measure};

/// It is quicker to go through fewer casters than this again than to remember what came of it.
const CROWD: usize = 32;

/// A caster's interest in one topic. By default both ranges are Chebyshev distances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Subscription<Topic> {
    /// The kind of event it answers.
    pub topic: Topic,
    /// How far off it notices one.
    pub detection_range: u8,
    /// How near it must be to cast.
    pub casting_range: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Caster<Id, Topic> {
    pub(super) id: Id,
    pub(super) position: IntVector2D,
    pub(super) subscriptions: Vec<Subscription<Topic>>,
    pub(super) seniority: u64,
    /// The last dispatch in which it answered.
    busy_in: u64,
}

/// The one place where casters subscribe and events are published.
/// A dispatch costs nothing for the casters that no event is near.
#[derive(Clone, Debug)]
pub struct Dispatcher<Id, Topic> {
    pub(super) rules: Rules,
    pub(super) casters: Vec<Caster<Id, Topic>>,
    pub(super) index_of: Lookup<Id, usize>,
    vacant: Vec<usize>,
    coverage: Coverage<Topic>,
    pub(super) waiting: VecDeque<Event<Id, Topic>>,
    answered: Lookup<(Topic, Id), ()>,
    /// Tiles near a crowd of casters, none of them free and in range, as this dispatch has found.
    unserved: Lookup<(Topic, IntVector2D), Verdict<Id>>,
    reports: Vec<Report<Id, Topic>>,
    arrivals: u64,
    dispatches: u64,
}

impl<Id: Copy + Eq + Hash, Topic: Copy + Eq + Hash> Dispatcher<Id, Topic> {
    /// A dispatcher with no subscribers.
    pub fn new(policy: Policy) -> Self {
        Self {
            rules: Rules::new(policy),
            casters: Vec::new(),
            index_of: Lookup::default(),
            vacant: Vec::new(),
            coverage: Coverage::new(),
            waiting: VecDeque::new(),
            answered: Lookup::default(),
            unserved: Lookup::default(),
            reports: Vec::new(),
            arrivals: 0,
            dispatches: 0,
        }
    }

    /// The same, for a game whose y grows up the screen. Only ties are affected.
    #[must_use]
    pub fn y_up(self) -> Self {
        Self { rules: Rules { clockwise: Clockwise::YUp, ..self.rules }, ..self }
    }

    /// The same, with both the ranges and "nearest" taken by `measure`. On hexes, ties go
    /// clockwise from the neighbour at (0, -1).
    #[must_use]
    pub fn measuring(self, measure: Measure) -> Self {
        Self { rules: Rules { ranges: measure, nearness: measure, ..self.rules }, ..self }
    }

    /// Subscribes the caster `id`, which stands on `position`, to one more topic.
    /// Subscribing to a topic again replaces its ranges.
    pub fn subscribe(&mut self, id: Id, position: impl Into<IntVector2D>, to: Subscription<Topic>) {
        let position = position.into();
        let index = self.index_of.get(&id).copied().unwrap_or_else(|| self.enrol(id));
        self.uncover(index);
        let caster = &mut self.casters[index];
        caster.position = position;
        caster.subscriptions.retain(|old| old.topic != to.topic);
        caster.subscriptions.push(to);
        self.coverage.add(index, position, &caster.subscriptions);
    }

    /// Ends all of a caster's subscriptions. An id that has none is ignored.
    pub fn unsubscribe(&mut self, id: Id) {
        if let Some(index) = self.index_of.remove(&id) {
            self.uncover(index);
            self.vacant.push(index);
        }
    }

    /// Tells the dispatcher that a caster has moved. An id that is no caster is ignored.
    pub fn move_to(&mut self, id: Id, position: impl Into<IntVector2D>) {
        let Some(&index) = self.index_of.get(&id) else { return };
        let (caster, position) = (&mut self.casters[index], position.into());
        let changes_cells = |it: &Subscription<Topic>| {
            Span::around(caster.position, it.detection_range)
                != Span::around(position, it.detection_range)
        };
        if caster.subscriptions.iter().any(changes_cells) {
            self.coverage.remove(index, caster.position, &caster.subscriptions);
            self.coverage.add(index, position, &caster.subscriptions);
        }
        caster.position = position;
    }

    /// Queues an event for the next [`dispatch`](Self::dispatch).
    pub fn publish(&mut self, event: Event<Id, Topic>) {
        self.waiting.push_back(event);
    }

    /// Serves the queued events in the order they were published, and reports on each.
    /// Every caster starts free, and answers at most one. An event that no one answers is dropped.
    pub fn dispatch(&mut self, game: &mut impl Spellbook<Id, Topic>) -> &[Report<Id, Topic>] {
        self.dispatches += 1;
        self.answered.clear();
        self.unserved.clear();
        self.reports.clear();
        while let Some(event) = self.waiting.pop_front() {
            let verdict = self.assign(&event, game);
            if let Verdict::Answered { answer, .. } = verdict {
                self.waiting.extend(game.answer(&event, answer));
            }
            self.reports.push(Report { event, verdict });
        }
        &self.reports
    }

    fn assign(
        &mut self,
        event: &Event<Id, Topic>,
        game: &impl Spellbook<Id, Topic>,
    ) -> Verdict<Id> {
        if game.has_effect(event) {
            return Verdict::HasEffect;
        }
        if self.answered.contains_key(&(event.topic, event.target)) {
            return Verdict::AlreadyAnswered;
        }
        if let Some(&verdict) = self.unserved.get(&(event.topic, event.at)) {
            return verdict;
        }
        let (mut nearby, mut in_range, mut anyone_free) = (0, 0, false);
        let mut chosen: Option<(usize, bool)> = None;
        for ranges in self.coverage.near(event.topic, event.at) {
            let caster = &self.casters[ranges.caster()];
            let distance = self.rules.ranges.distance(caster.position, event.at);
            let detected = distance <= ranges.detection_range.into();
            let free = detected && caster.busy_in != self.dispatches;
            nearby += 1;
            in_range += usize::from(detected);
            anyone_free |= free;
            let beats = |(best, _): (usize, bool)| {
                self.rank(caster, &self.casters[best], event.at, game).is_lt()
            };
            if free && game.can_answer(caster.id, event) && chosen.is_none_or(beats) {
                chosen = Some((ranges.caster(), distance <= ranges.casting_range.into()));
            }
        }
        let Some((index, in_casting_range)) = chosen else {
            let verdict = if in_range == 0 { Verdict::NoOneInRange } else { Verdict::NoOneFree };
            // Otherwise a crowd in need beside a crowd of casters would cost their product.
            if nearby >= CROWD && !anyone_free {
                self.unserved.insert((event.topic, event.at), verdict);
            }
            return verdict;
        };
        self.casters[index].busy_in = self.dispatches;
        self.answered.insert((event.topic, event.target), ());
        let answer = Answer { caster: self.casters[index].id, in_casting_range };
        Verdict::Answered { answer, in_range }
    }

    fn rank(
        &self,
        a: &Caster<Id, Topic>,
        b: &Caster<Id, Topic>,
        at: IntVector2D,
        game: &impl Spellbook<Id, Topic>,
    ) -> Ordering {
        let by_policy =
            self.rules.rank([a.position, b.position], at, || game.break_tie(a.id, b.id));
        by_policy.then(a.seniority.cmp(&b.seniority))
    }

    fn enrol(&mut self, id: Id) -> usize {
        self.arrivals += 1;
        let (position, subscriptions) = (IntVector2D::ZERO, Vec::new());
        let caster = Caster { id, position, subscriptions, seniority: self.arrivals, busy_in: 0 };
        let index = self.vacant.pop().unwrap_or(self.casters.len());
        match self.casters.get_mut(index) {
            Some(vacant) => *vacant = caster,
            None => self.casters.push(caster),
        }
        self.index_of.insert(id, index);
        index
    }

    fn uncover(&mut self, index: usize) {
        let caster = &self.casters[index];
        self.coverage.remove(index, caster.position, &caster.subscriptions);
    }
}
