//! The stats that the battle's units have, each checked once.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::grid::Shape;
use crate::{Layer, Layers, Stats, StatsError, Thousandths};

#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub(super) stats: Arc<Stats>,
    /// The farthest tile of its attack area.
    pub(super) reach: u8,
    /// That area, if it is small enough.
    pub(super) shape: Shape,
    /// The layers that it both sees and hurts.
    pub(super) seen_targets: Layers,
}

/// It outlasts a battle, since the next one in a batch has the same kinds.
#[derive(Clone, Debug, Default)]
pub(super) struct Kinds {
    all: Vec<Kind>,
    /// By `KindId`, the place in `all` of the stats that last came with it. Units built without a
    /// registry may share one id and differ all the same.
    latest: Vec<Option<u32>>,
    /// Every place, by the address of its stats.
    by_address: BTreeMap<usize, u32>,
    any_has_its_own_pace: bool,
    /// The longest vision in this battle, of those who see anyone.
    longest_look: u8,
}

impl Kinds {
    /// The place of `stats`, which are checked and added if they are new.
    #[inline]
    pub(super) fn learn(&mut self, stats: &Arc<Stats>, rate: u8) -> Result<u32, StatsError> {
        if stats.vision > self.longest_look && stats.seen_layers() != Layers::NONE {
            self.longest_look = stats.vision;
        }
        match self.latest.get(stats.kind.index()) {
            Some(&Some(place)) if Arc::ptr_eq(&self.get(place).stats, stats) => Ok(place),
            _ => self.add(stats, rate),
        }
    }

    #[cold]
    fn add(&mut self, stats: &Arc<Stats>, frames_per_second: u8) -> Result<u32, StatsError> {
        let address = Arc::as_ptr(stats).addr();
        if !self.by_address.contains_key(&address) {
            stats.check(frames_per_second)?;
            self.any_has_its_own_pace |= frames_per_second != 1
                || stats.cooldown != Thousandths::ONE
                || stats.speed != Thousandths::ONE;
            self.by_address.insert(address, self.all.len() as u32);
            let (sees, targets) = (stats.seen_layers(), stats.targets());
            let both = [Layer::Ground, Layer::Air].into_iter();
            self.all.push(Kind {
                stats: Arc::clone(stats),
                reach: stats.attack_area.reach().try_into().unwrap_or(u8::MAX),
                shape: Shape::of(stats.attack_area.offsets()),
                seen_targets: both
                    .filter(|&it| sees.contains(it) && targets.contains(it))
                    .collect(),
            });
        }
        let (kind, place) = (stats.kind.index(), self.by_address[&address]);
        self.latest.resize(self.latest.len().max(kind + 1), None);
        self.latest[kind] = Some(place);
        Ok(place)
    }

    pub(super) fn get(&self, place: u32) -> &Kind {
        &self.all[place as usize]
    }

    pub(super) const fn longest_look(&self) -> u8 {
        self.longest_look
    }

    /// Whether anyone could have to wait for a countdown on open ground.
    pub(super) const fn any_has_its_own_pace(&self) -> bool {
        self.any_has_its_own_pace
    }

    /// Starts again if the list holds stats that no one else has any more.
    pub(super) fn end_battle(&mut self) {
        self.longest_look = 0;
        if self.all.iter().any(|kind| Arc::strong_count(&kind.stats) == 1) {
            *self = Self::default();
        }
    }
}
