//! sim-ai beside other crates: hexx, serde's formats, the engine and a counting allocator.

mod allocations;
mod borrowing;
mod hexes;
mod saving;
