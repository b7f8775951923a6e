//! The recording of a battle, for the page that plays it.

mod camps;
pub(crate) mod limits;
pub(crate) mod recording;
mod words;
