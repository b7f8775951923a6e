//! Results for the settings of `--vary`, cut into the lines and sheets that a picture can show.

use super::html::{Axis, Block, Chart, Measure, Series};
use crate::scenario::Choice;
use crate::study::variants::label;

/// More curves than this in one chart cannot be told apart.
const MOST_SERIES: usize = 6;

/// A result for every combination of the keys' values.
pub(super) struct Settings<'a, R> {
    keys: &'a [String],
    rows: Vec<(&'a [Choice], &'a R)>,
}

impl<'a, R> Settings<'a, R> {
    pub(super) fn new(keys: &'a [String], rows: &'a [R], setting: fn(&R) -> &[Choice]) -> Self {
        Self { keys, rows: rows.iter().map(|row| (setting(row), row)).collect() }
    }

    /// Each value of a `key` once. Numbers are put in order, and words stay as they were typed.
    fn values(&self, key: usize) -> Vec<&'a Choice> {
        let mut values = Vec::new();
        for (setting, _) in &self.rows {
            if !values.contains(&&setting[key]) {
                values.push(&setting[key]);
            }
        }
        if values.iter().all(|value| value.number().is_some()) {
            values.sort();
        }
        values
    }

    pub(super) fn axis(&self, key: usize) -> Axis {
        Axis::of_values(&self.keys[key], &self.values(key))
    }

    /// The keys that have several values, but for those `taken` already.
    pub(super) fn free_keys(&self, taken: &[usize]) -> Vec<usize> {
        let is_free = |key: &usize| !taken.contains(key) && self.values(*key).len() > 1;
        (0..self.keys.len()).filter(is_free).collect()
    }

    /// A part for each combination of values of these `keys`.
    pub(super) fn split(&self, keys: &[usize]) -> Vec<Self> {
        let Some((&key, others)) = keys.split_first() else {
            return vec![Self { keys: self.keys, rows: self.rows.clone() }];
        };
        let parts_with = |value: &Choice| {
            let rows = self.rows.iter().copied().filter(|(setting, _)| setting[key] == *value);
            Self { keys: self.keys, rows: rows.collect() }.split(others)
        };
        self.values(key).into_iter().flat_map(parts_with).collect()
    }

    /// One result for each place on the axis of `key`, in a part in which nothing else varies.
    pub(super) fn along(&self, key: usize) -> impl Iterator<Item = &'a R> + use<'a, R> {
        self.split(&[key]).into_iter().map(|part| part.rows[0].1)
    }

    /// The values that a part has for the `keys` that it was split by, as they would be typed.
    pub(super) fn label(&self, keys: &[usize]) -> String {
        label(keys.iter().map(|&key| (&self.keys[key], &self.rows[0].0[key])))
    }

    /// As many charts along `key` as it takes to tell the `series` apart.
    pub(super) fn charts(&self, key: usize, measure: &Measure, series: &[Series]) -> Vec<Block> {
        let chart =
            |series: &[Series]| Chart::new(self.axis(key), measure.clone(), series.to_vec());
        series.chunks(MOST_SERIES).map(chart).map(Block::Chart).collect()
    }
}
