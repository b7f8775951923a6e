//! The same scenario with one or more values changed.

mod choice;
mod find;
mod grid;
mod knob;
mod lineage;
mod reach;
mod turn;

pub(crate) use choice::{Choice, Vary};
pub(crate) use grid::Grid;
pub(crate) use knob::Knob;
