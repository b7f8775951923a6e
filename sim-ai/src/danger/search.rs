//! A breadth-first search through space and time.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::iter;

use super::{DangerMap, Escape, Step};
use crate::{IntVector2D, geometry::Neighbourhood};

/// How a walker looks for the quickest way to a tile that will not be hit again.
///
/// It crosses a threatened tile only if it will be off it before the hit, and it waits for a blast
/// to pass when that helps. Of equally quick ways it takes the one found first, trying steps in
/// the order of its [`Neighbourhood`].
///
/// It needs no budget. It spreads only over threatened tiles, and visits each once for every calm
/// spell between hits, however long that lasts.
#[derive(Clone, Copy, Debug)]
pub struct EscapeSearch {
    pub(super) neighbourhood: Neighbourhood,
    pub(super) ticks_per_step: u32,
    pub(super) start: u32,
}

/// A step that the search found, and the index of the one before it.
struct Visit {
    step: Step,
    previous: usize,
}

impl EscapeSearch {
    /// For a walker that can start now and takes one tick a step.
    pub const fn new(neighbourhood: Neighbourhood) -> Self {
        Self { neighbourhood, ticks_per_step: 1, start: 0 }
    }

    /// For a slower walker. Partway through a step it can be hit on either tile. 0 counts as 1.
    #[must_use]
    pub fn ticks_per_step(self, ticks: u32) -> Self {
        Self { ticks_per_step: ticks.max(1), ..self }
    }

    /// For a walker that will be on its first tile at `tick`, and cannot leave before then.
    /// Hits up to and on that tick are taken as survived.
    #[must_use]
    pub const fn starting_at(self, tick: u32) -> Self {
        Self { start: tick, ..self }
    }

    /// The quickest escape from `from` over tiles that pass `is_open`, or `None` if every way is
    /// hit. `from` itself need not be open, so a walker can step off its own bomb.
    ///
    /// Hits on the starting tick have already happened, so the walker is taken to have survived them.
    pub fn find(
        self,
        from: impl Into<IntVector2D>,
        danger: &DangerMap,
        is_open: impl Fn(IntVector2D) -> bool,
    ) -> Option<Escape> {
        let start = Step { to: from.into(), departs: self.start, arrives: self.start };
        let mut visits = vec![Visit { step: start, previous: 0 }];
        // A wait makes a step end later than others found after it, so the queue sorts by time.
        let mut queue = BinaryHeap::from([Reverse((self.start, 0))]);
        let mut seen = BTreeSet::new();

        while let Some(Reverse((now, index))) = queue.pop() {
            let here = visits[index].step.to;
            let next_hit = now.checked_add(1).and_then(|next| danger.next_hit(here, next));
            let Some(deadline) = next_hit else { return Some(retrace(&visits, index)) };
            // Whoever came earlier in the same calm spell could have waited until now.
            if !seen.insert((here, deadline)) {
                continue;
            }
            for to in self.neighbourhood.steps(here, &is_open) {
                for step in self.safe_steps(to, now, danger).filter(|step| step.arrives <= deadline)
                {
                    queue.push(Reverse((step.arrives, visits.len())));
                    visits.push(Visit { step, previous: index });
                }
            }
        }
        None
    }

    /// The steps to `to` that are worth trying: at once, and as each blast there ends.
    fn safe_steps(
        self,
        to: IntVector2D,
        now: u32,
        danger: &DangerMap,
    ) -> impl Iterator<Item = Step> {
        let blast_ends = danger.hits(to).iter().map(|hit| hit.last).filter(move |&last| last > now);
        iter::once(now).chain(blast_ends).filter_map(move |departs| {
            let arrives = departs.checked_add(self.ticks_per_step)?;
            let is_clear = danger.next_hit(to, departs + 1).is_none_or(|hit| hit > arrives);
            is_clear.then_some(Step { to, departs, arrives })
        })
    }
}

/// The steps that led to the visit at `index`. Visit 0 is the start, which is not a step.
fn retrace(visits: &[Visit], mut index: usize) -> Escape {
    let mut steps = Vec::new();
    while index > 0 {
        steps.push(visits[index].step);
        index = visits[index].previous;
    }
    steps.reverse();
    Escape { steps }
}
