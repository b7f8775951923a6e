//! What the benchmarks share.

use std::time::Duration;

use criterion::Criterion;

/// Spends two and a half seconds on a measurement, instead of criterion's eight.
pub(crate) fn brisk() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
}
