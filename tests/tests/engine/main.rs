//! The engine and its units, tested against known battles and the reference simulator.

mod agreement;
mod cases;
mod compare;
mod crowds;
mod data_kinds;
mod definitions;
mod events;
mod extensions;
mod invariance;
mod limits;
mod misdeeds;
mod notation;
mod outcomes;
mod probe;
mod random;
mod refusals;
mod sight;
mod support;
mod systems;
mod traps;
