//! A batch or a sweep, in each format.

pub(crate) mod csv;
pub(crate) mod page;
mod tables;
pub(crate) mod terminal;
