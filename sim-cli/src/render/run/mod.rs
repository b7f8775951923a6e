//! One battle, in each format.

mod event_json;
mod highlights;
pub(crate) mod jsonl;
mod map;
pub(crate) mod report;
