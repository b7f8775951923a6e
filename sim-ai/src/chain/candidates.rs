//! What a chain chooses among.

use std::cmp::Ordering;

use sim_core::{IntVector2D, Layer, UnitView};

/// What the built-in filters need to know about one of your entities.
pub trait Candidate {
    /// The tile it is on. `[x, y].into()` makes one.
    fn position(&self) -> IntVector2D;

    /// Its hit points.
    fn hp(&self) -> u32;

    /// Its layer. A game without flying things leaves this out.
    fn layer(&self) -> Layer {
        Layer::Ground
    }
}

/// A list of references, such as the result of a query, will do as well as the entities.
impl<T: Candidate + ?Sized> Candidate for &T {
    fn position(&self) -> IntVector2D {
        (**self).position()
    }

    fn hp(&self) -> u32 {
        (**self).hp()
    }

    fn layer(&self) -> Layer {
        (**self).layer()
    }
}

/// Rust lets only this crate or `sim-core` join the two, and `sim-core` knows nothing of chains.
impl Candidate for UnitView {
    fn position(&self) -> IntVector2D {
        self.position
    }

    fn hp(&self) -> u32 {
        self.hp
    }

    fn layer(&self) -> Layer {
        self.layer
    }
}

/// The candidates still in the running. A filter can drop some, but never add or reorder them.
#[derive(Debug)]
pub struct Candidates<'a, T> {
    all: &'a [T],
    /// Indices into `all`, ascending.
    left: &'a mut Vec<usize>,
}

impl<'a, T> Candidates<'a, T> {
    pub(super) fn new(all: &'a [T], left: &'a mut Vec<usize>) -> Self {
        left.clear();
        left.extend(0..all.len());
        Self { all, left }
    }

    pub(super) fn indices(&self) -> &[usize] {
        self.left
    }

    /// Those that are left, in the caller's order.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.left.iter().map(|&index| &self.all[index])
    }

    /// Keeps those that pass `test`.
    pub fn keep_if(&mut self, mut test: impl FnMut(&T) -> bool) {
        self.left.retain(|&index| test(&self.all[index]));
    }

    /// Keeps everyone who ties for the lowest `key`.
    pub fn keep_lowest<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        self.keep_first_by(key, K::cmp);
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
            match order(&challenger, &best) {
                Ordering::Greater => continue,
                Ordering::Less => (best, leaders) = (challenger, 0),
                Ordering::Equal => {}
            }
            self.left[leaders] = index;
            leaders += 1;
        }
        self.left.truncate(leaders);
    }
}
