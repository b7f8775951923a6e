//! Many seeds of one scenario, and sweeps of them.

pub(crate) mod report;
pub(crate) mod sweep;
pub(crate) mod totals;
pub(crate) mod vary;
