//! The engine and its units, tested against known battles and the reference simulator.

mod agreement;
mod cases;
mod compare;
mod invariance;
mod notation;
mod outcomes;
mod random;
mod support;
