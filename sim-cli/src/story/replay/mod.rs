//! The recording of a battle, for the page that plays it.

mod camps;
mod cards;
mod history;
mod limits;
mod recording;
mod runs;
mod words;

pub(crate) use recording::Recording;
