//! Who hit whom in one frame, kept until it is known who died.

use sim_core::UnitId;

/// The end of a victim's list of wounds.
const NONE: u32 = u32::MAX;

/// With thousands of teams on a tile, looking through all of a victim's wounds for one to join
/// would cost far more than it saves.
const WOUNDS_SEARCHED: usize = 12;

/// The damage that one unit took from one cohort.
#[derive(Clone, Copy)]
pub(super) struct Wound {
    pub(super) victim: UnitId,
    pub(super) by: u32,
    pub(super) damage: u64,
    /// The HP that it took, which is less if the victim had no more.
    pub(super) lost: u32,
    /// The same victim's wound before this one, once merged.
    previous: u32,
}

/// A plain list in an ordinary frame. A crowd makes hundreds of millions of hits in one, so a list
/// that grows long is merged.
#[derive(Default)]
pub(super) struct Wounds {
    list: Vec<Wound>,
    /// How many at the front of the list are merged.
    merged: usize,
    /// By id, each victim's last merged wound.
    last: Vec<u32>,
}

impl Wounds {
    /// Notes a hit by cohort `by`, in a battle of this many `units`.
    #[inline]
    pub(super) fn add(&mut self, victim: UnitId, by: u32, damage: u32, lost: u32, units: usize) {
        self.list.push(Wound { victim, by, damage: damage.into(), lost, previous: NONE });
        if self.list.len() > self.merged + 2 * units {
            self.merge(units);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Wound> {
        self.list.iter()
    }

    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.last.clear();
        self.merged = 0;
    }

    #[cold]
    fn merge(&mut self, units: usize) {
        self.last.resize(units, NONE);
        for index in self.merged..self.list.len() {
            let wound = self.list[index];
            if let Some(earlier) = self.find_merged(wound) {
                self.list[earlier].damage += wound.damage;
                self.list[earlier].lost += wound.lost;
            } else {
                let last = &mut self.last[wound.victim.index()];
                let previous = std::mem::replace(last, self.merged as u32);
                self.list[self.merged] = Wound { previous, ..wound };
                self.merged += 1;
            }
        }
        self.list.truncate(self.merged);
    }

    fn find_merged(&self, like: Wound) -> Option<usize> {
        let mut at = self.last[like.victim.index()] as usize;
        for _ in 0..WOUNDS_SEARCHED {
            let wound = self.list.get(at)?;
            if wound.by == like.by {
                return Some(at);
            }
            at = wound.previous as usize;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn merging_loses_no_hit(#[values(1, 12, 13, 50)] cohorts: u32) {
        let mut wounds = Wounds::default();
        for hit in 0..3 * cohorts * 100 {
            wounds.add(UnitId(hit % 3), hit / 3 % cohorts, 1, 1, 3);
        }
        let mut hits = vec![vec![0; cohorts as usize]; 3];
        wounds.iter().for_each(|it| hits[it.victim.index()][it.by as usize] += it.damage);
        assert_eq!(hits, vec![vec![100; cohorts as usize]; 3]);
    }

    #[test]
    fn a_crowd_takes_little_memory() {
        let mut wounds = Wounds::default();
        (0..100_000).for_each(|hit| wounds.add(UnitId(hit % 10), 0, 1, 1, 10));
        assert!(wounds.iter().count() <= 30);
    }
}
