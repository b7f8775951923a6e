//! The way out when every way is hit.
//!
//! Time can be long, so the search does not take it tick by tick. It deals in stays: the walker
//! can be on this tile, on any of these ticks, having been hit this often.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::fmt;

use super::{DangerMap, Escape, EscapeSearch, Step};
use crate::IntVector2D;

/// An [`Escape`], and what it costs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LeastHarm {
    /// The steps. With none, the best is to stay and let it pass.
    pub escape: Escape,
    /// On how many ticks the walker is hit. Two blasts at once count as one.
    pub ticks_hit: u32,
}

impl fmt::Display for LeastHarm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.ticks_hit, self.escape.steps.is_empty()) {
            (0, _) => self.escape.fmt(f),
            (ticks, true) => write!(f, "stay; ticks hit: {ticks}"),
            (ticks, false) => write!(f, "{}; ticks hit: {ticks}", self.escape),
        }
    }
}

#[derive(Clone, Copy)]
struct Stay {
    tile: IntVector2D,
    first: u32,
    /// The last tick on which it can have come. It may then wait for as long as the tile is calm.
    last: u32,
    harm: u32,
    /// The stay before, and how many ticks earlier it left that.
    previous: usize,
    took: u32,
}

impl EscapeSearch {
    /// Like [`find`](Self::find), but if every way is hit it gives the one that is hit on the
    /// fewest ticks, and of those the quickest. `None` means that the hits never end.
    ///
    /// ```
    /// use sim_ai::danger::{DangerMap, EscapeSearch, Hazard};
    /// use sim_ai::{IntVector2D, geometry::Neighbourhood};
    ///
    /// struct Fire;
    /// impl Hazard for Fire {
    ///     fn fuse(&self) -> u32 { 0 }
    ///     fn trigger(&self) -> Option<IntVector2D> { None }
    ///     fn duration(&self) -> u32 { u32::MAX }
    ///     fn blast(&self, _: &(), _: impl Fn(IntVector2D) -> bool) -> Vec<IntVector2D> {
    ///         (-3..=1).map(|x| [x, 0].into()).collect()
    ///     }
    /// }
    ///
    /// let (danger, corridor) = (DangerMap::new(&[Fire], &()), |tile: IntVector2D| tile.y == 0);
    /// let walker = EscapeSearch::new(Neighbourhood::Four);
    /// assert_eq!(walker.find([0, 0], &danger, corridor), None);
    /// let way = walker.find_least_harm([0, 0], &danger, corridor).unwrap();
    /// assert_eq!(way.to_string(), "(1, 0) at tick 1, (2, 0) at tick 2; ticks hit: 1");
    /// ```
    pub fn find_least_harm(
        self,
        from: impl Into<IntVector2D>,
        danger: &DangerMap,
        is_open: impl Fn(IntVector2D) -> bool,
    ) -> Option<LeastHarm> {
        let (tile, now) = (from.into(), self.start);
        if let Some(escape) = self.find(tile, danger, &is_open) {
            return Some(LeastHarm { escape, ticks_hit: 0 });
        }
        let mut stays = vec![Stay { tile, first: now, last: now, harm: 0, previous: 0, took: 0 }];
        let mut queue = BinaryHeap::from([Reverse((0, now, 0))]);
        let mut explored: BTreeMap<IntVector2D, Vec<Stay>> = BTreeMap::new();

        while let Some(Reverse((.., index))) = queue.pop() {
            let Stay { tile, first, last, harm, .. } = stays[index];
            let hit_after = |tick: u32| danger.next_hit(tile, tick.saturating_add(1));
            if hit_after(first).is_none() {
                return Some(LeastHarm { escape: retrace(&stays, index), ticks_hit: harm });
            }
            let last = hit_after(last).map_or(last, |hit| last.max(hit - 1));
            let known = explored.entry(tile).or_default();
            let news = not_outdone([first, last], harm, known);
            if news.is_empty() {
                continue;
            }
            known.push(Stay { last, ..stays[index] });

            let mut add = |tile, [first, last]: [u32; 2], took, more: u32| {
                queue.push(Reverse((harm + more, first, stays.len())));
                stays.push(Stay { tile, first, last, harm: harm + more, previous: index, took });
            };
            // To sit through part of a blast is never better than to leave at once.
            if let Some(end) = end_of_blasts(danger, tile, last) {
                add(tile, [end, end], end - last, end - last);
            }
            let pace = self.ticks_per_step;
            for to in self.neighbourhood.steps(tile, &is_open) {
                for &ticks in &news {
                    for departs in self.departures(danger, [tile, to], ticks) {
                        let more = self.harm_of_step(danger, [tile, to], departs[0]);
                        add(to, departs.map(|tick| tick + pace), pace, more);
                    }
                }
            }
        }
        None
    }

    /// Cuts the ticks from `first` to `last` into runs within which a step does the same harm.
    fn departures(
        self,
        danger: &DangerMap,
        tiles: [IntVector2D; 2],
        [first, last]: [u32; 2],
    ) -> Vec<[u32; 2]> {
        let last = last.min(u32::MAX - self.ticks_per_step);
        let edges =
            tiles.iter().flat_map(|&tile| danger.hits(tile)).flat_map(|hit| [hit.first, hit.last]);
        let near = |edge: u32| edge.saturating_sub(self.ticks_per_step).max(first)..=edge.min(last);
        let starts: BTreeSet<u32> =
            edges.flat_map(near).chain((first <= last).then_some(first)).collect();
        let ends = starts.iter().skip(1).map(|next| next - 1).chain([last]);
        starts.iter().zip(ends).map(|(&start, end)| [start, end]).collect()
    }

    fn harm_of_step(self, danger: &DangerMap, [from, to]: [IntVector2D; 2], departs: u32) -> u32 {
        let arrives = departs + self.ticks_per_step;
        let is_hit = |tile, tick| danger.next_hit(tile, tick) == Some(tick);
        let hurts = |&tick: &u32| is_hit(to, tick) || (tick < arrives && is_hit(from, tick));
        (departs + 1..=arrives).filter(hurts).count() as u32
    }
}

/// The last of the unbroken hits on `tile` that follow `tick`, if there are any and they end.
fn end_of_blasts(danger: &DangerMap, tile: IntVector2D, tick: u32) -> Option<u32> {
    let mut end = tick;
    for hit in danger.hits(tile) {
        if hit.first <= end.saturating_add(1) {
            end = end.max(hit.last);
        }
    }
    (tick < end && end < u32::MAX).then_some(end)
}

/// The runs of `ticks` that no `known` stay on the tile can match by waiting, at 1 harm a tick.
fn not_outdone(ticks: [u32; 2], harm: u32, known: &[Stay]) -> Vec<[u32; 2]> {
    known.iter().fold(vec![ticks], |runs, stay| {
        let matched_until = stay.last.saturating_add(harm - stay.harm);
        let around = |[first, last]: [u32; 2]| {
            let before = (first < stay.first).then(|| [first, last.min(stay.first - 1)]);
            let after = (last > matched_until).then(|| [first.max(matched_until + 1), last]);
            before.into_iter().chain(after)
        };
        runs.into_iter().flat_map(around).collect()
    })
}

/// The steps that led to the stay at `index`. Stay 0 is the start.
fn retrace(stays: &[Stay], mut index: usize) -> Escape {
    let (mut steps, mut tick) = (Vec::new(), stays[index].first);
    while index > 0 {
        let Stay { tile, last, previous, took, .. } = stays[index];
        let arrives = tick.min(last);
        (tick, index) = (arrives - took, previous);
        if stays[previous].tile != tile {
            steps.push(Step { to: tile, departs: tick, arrives });
        }
    }
    steps.reverse();
    Escape { steps }
}
