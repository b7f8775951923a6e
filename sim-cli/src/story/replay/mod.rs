//! The recording of a battle, for the page that plays it.

mod camps;
mod limits;
mod recording;
mod words;

pub(crate) use recording::Recording;
