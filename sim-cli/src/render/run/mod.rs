//! One battle, in each format.

mod highlights;
pub(crate) mod jsonl;
mod map;
pub(crate) mod report;
