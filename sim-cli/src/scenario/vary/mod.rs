//! The same scenario with one or more values changed.

mod choice;
mod grid;
mod knob;
mod reach;
mod turn;

pub(crate) use choice::{Choice, Vary};
pub(crate) use knob::Knob;
