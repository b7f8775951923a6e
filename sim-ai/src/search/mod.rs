//! The one best-first search. A path, a jump point search and a distance field differ only in the
//! [`Steps`] they take, the [`Aim`] that guides them, and the [`Ledger`] they write in.

mod explore;
mod frontier;
mod key;
mod parts;

pub(crate) use explore::{explore, start_at};
pub(crate) use frontier::Frontier;
pub(crate) use key::Key;
pub(crate) use parts::{Aim, Ledger, Move, Spot, Steps, Way};
