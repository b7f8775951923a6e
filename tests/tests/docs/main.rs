//! The documentation tells the truth. Its Rust listings are doctests; see `src/listings.rs`.

mod commands;
mod page;
#[path = "../../examples/ranger/ranger.rs"]
mod ranger;
mod references;
