//! Judging a dump against the battle that it shows.

pub(crate) mod compare;
pub(crate) mod history;
