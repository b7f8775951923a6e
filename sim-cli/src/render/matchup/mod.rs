//! A match-up, in each format.

pub(crate) mod csv;
pub(crate) mod page;
mod tables;
pub(crate) mod terminal;
