//! When each tile will be hit.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Hazard;
use crate::IntVector2D;

/// Every hit that a list of hazards will make, chain reactions included.
/// Hazards are named by their index in that list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DangerMap {
    /// Each tile's hits, by their first tick.
    hits: BTreeMap<IntVector2D, Vec<Hit>>,
    detonations: BTreeMap<usize, Detonation>,
}

/// One blast on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hit {
    /// The first tick on which it catches whoever is there.
    pub first: u32,
    /// The last such tick.
    pub last: u32,
    /// The hazard it comes from.
    pub hazard: usize,
}

/// When a hazard goes off, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Detonation {
    /// The tick.
    pub tick: u32,
    /// The hazard whose blast gets to it first, or `None` if it lasts until its own fuse ends.
    pub set_off_by: Option<usize>,
}

impl DangerMap {
    /// Works out what `hazards` will do to `world`, if no more are added.
    pub fn new<W: ?Sized>(hazards: &[impl Hazard<W>], world: &W) -> Self {
        let mut due = BinaryHeap::new();
        let mut triggers: BTreeMap<IntVector2D, Vec<usize>> = BTreeMap::new();
        for (index, hazard) in hazards.iter().enumerate() {
            due.push(Reverse((Detonation { tick: hazard.fuse(), set_off_by: None }, index)));
            if let Some(tile) = hazard.trigger() {
                triggers.entry(tile).or_default().push(index);
            }
        }

        // Going in order of time, each blast can be shaped by all those before it.
        let mut map = Self::default();
        while let Some(Reverse((detonation, index))) = due.pop() {
            if map.detonations.contains_key(&index) {
                continue;
            }
            map.detonations.insert(index, detonation);

            let (hazard, tick) = (&hazards[index], detonation.tick);
            let was_hit = |tile| map.next_hit(tile, 0).is_some_and(|first| first < tick);
            let hit = Hit { first: tick, last: last_tick(tick, hazard.duration()), hazard: index };
            for tile in hazard.blast(world, was_hit) {
                map.record(tile, hit);
                let chained = Detonation { tick, set_off_by: Some(index) };
                let set_off = triggers.remove(&tile).unwrap_or_default();
                due.extend(set_off.into_iter().map(|other| Reverse((chained, other))));
            }
        }
        map
    }

    fn record(&mut self, tile: IntVector2D, hit: Hit) {
        let hits = self.hits.entry(tile).or_default();
        // A blast drawn as rays may name its centre more than once.
        if hits.last() != Some(&hit) {
            hits.push(hit);
        }
    }

    /// The hits on `tile`, the earliest first.
    pub fn hits(&self, tile: impl Into<IntVector2D>) -> &[Hit] {
        self.hits.get(&tile.into()).map_or(&[], Vec::as_slice)
    }

    /// Whether anything hits `tile`, now or later.
    pub fn is_threatened(&self, tile: impl Into<IntVector2D>) -> bool {
        !self.hits(tile).is_empty()
    }

    /// The first tick, from `tick` on, on which `tile` is hit.
    pub fn next_hit(&self, tile: impl Into<IntVector2D>, tick: u32) -> Option<u32> {
        self.hits(tile).iter().find(|hit| hit.last >= tick).map(|hit| hit.first.max(tick))
    }

    /// The tiles being hit on `tick`, in reading order.
    pub fn tiles_hit_at(&self, tick: u32) -> impl Iterator<Item = IntVector2D> {
        self.hits.keys().copied().filter(move |&tile| self.next_hit(tile, tick) == Some(tick))
    }

    /// When and why the hazard at `index` goes off, or `None` if the list had no such index.
    pub fn detonation(&self, index: usize) -> Option<Detonation> {
        self.detonations.get(&index).copied()
    }

    /// Why `tile` is dangerous: a line for each hit, with the chain reaction behind it.
    pub fn explain(&self, tile: impl Into<IntVector2D>) -> String {
        let mut text = String::new();
        for &Hit { first, last, mut hazard } in self.hits(tile) {
            let until = match last {
                u32::MAX => " and on".to_owned(),
                _ if last > first => format!(" to {last}"),
                _ => String::new(),
            };
            text += &format!("tick {first}{until}: hazard {hazard}");
            while let Some(cause) = self.detonations[&hazard].set_off_by {
                text += &format!(", set off by {cause}");
                hazard = cause;
            }
            text.push('\n');
        }
        text
    }
}

fn last_tick(first: u32, duration: u32) -> u32 {
    match duration {
        u32::MAX => u32::MAX,
        _ => first.saturating_add(duration.saturating_sub(1)),
    }
}
