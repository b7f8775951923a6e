//! Every kind against every other.

pub(crate) mod arena;
pub(crate) mod duel;
pub(crate) mod report;
