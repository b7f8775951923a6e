//! The engine and its units, tested against known battles and the reference simulator.

mod agreement;
mod cases;
mod compare;
mod data_kinds;
mod events;
mod invariance;
mod limits;
mod notation;
mod outcomes;
mod probe;
mod random;
mod sight;
mod support;
mod systems;
