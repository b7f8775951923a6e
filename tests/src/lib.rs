//! What the tests share.

#[cfg(doctest)]
mod listings;
pub mod reference;
pub mod setup;
