//! What a chain chooses among.

use std::cmp::{Ordering, Reverse};

/// The candidates still in the running. A filter can drop some, but never add or reorder them.
#[derive(Debug)]
pub struct Candidates<'a, T> {
    all: &'a [T],
    /// Indices into `all`, in the caller's order.
    left: &'a mut [usize],
}

impl<'a, T> Candidates<'a, T> {
    #[inline(always)]
    pub(super) fn new(all: &'a [T], scratch: &'a mut Vec<usize>) -> Self {
        // Most lists are short, and a fixed start is quicker to write than a loop is to set up.
        const START: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
        scratch.clear();
        scratch.extend(START);
        if all.len() > START.len() {
            scratch.extend(START.len()..all.len());
        }
        Self::among(all, &mut scratch[..all.len()])
    }

    pub(super) const fn among(all: &'a [T], left: &'a mut [usize]) -> Self {
        Self { all, left }
    }

    pub(super) const fn indices(&self) -> &[usize] {
        self.left
    }

    fn truncate(&mut self, count: usize) {
        self.left = &mut std::mem::take(&mut self.left)[..count];
    }

    /// Those that are left, in the caller's order.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.left.iter().map(|&index| &self.all[index])
    }

    /// Keeps those that pass `test`.
    pub fn keep_if(&mut self, mut test: impl FnMut(&T) -> bool) {
        let mut kept = 0;
        for place in 0..self.left.len() {
            // One that fails is overwritten by the next, which saves a branch.
            let index = self.left[place];
            self.left[kept] = index;
            kept += usize::from(test(&self.all[index]));
        }
        self.truncate(kept);
    }

    /// Keeps everyone who ties for the lowest `key`. It may be a float, and NaN comes last.
    pub fn keep_lowest<K: PartialOrd>(&mut self, key: impl FnMut(&T) -> K) {
        let is_nan = |key: &K| key.partial_cmp(key).is_none();
        self.keep_first_by(key, |a, b| {
            a.partial_cmp(b).unwrap_or_else(|| is_nan(a).cmp(&is_nan(b)))
        });
    }

    /// Keeps everyone who ties for the highest `key`. NaN comes last here too.
    pub fn keep_highest<K: PartialOrd>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.keep_lowest(|candidate| Reverse(key(candidate)));
    }

    /// Keeps everyone whose `key` ties for first place in `order`.
    pub fn keep_first_by<K>(
        &mut self,
        mut key: impl FnMut(&T) -> K,
        mut order: impl FnMut(&K, &K) -> Ordering,
    ) {
        let Some(&first) = self.left.first() else { return };
        // One pass, with the leaders so far gathered at the front of the list.
        let (mut best, mut leaders) = (key(&self.all[first]), 1);
        for place in 1..self.left.len() {
            let index = self.left[place];
            let challenger = key(&self.all[index]);
            let standing = order(&challenger, &best);
            // A better key drops the leaders so far, and an equal one joins them, with no branch.
            leaders *= usize::from(standing.is_ge());
            best = if standing.is_lt() { challenger } else { best };
            self.left[leaders] = index;
            leaders += usize::from(standing.is_le());
        }
        self.truncate(leaders);
    }
}
