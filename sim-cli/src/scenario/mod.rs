//! A scenario: a board, kinds, teams and groups of units, from which a seed makes a battle.
//!
//! ```text
//! Source -> input, dump -> include -> Draft -> keys -> read -> Scenario -> deploy -> a battle
//!  text       a tree        one tree    ^      typed   checked
//!                                      vary
//! ```

mod area;
pub(crate) mod built_in;
mod check;
mod deploy;
mod dice;
mod draft;
pub(crate) mod dump;
mod group;
mod include;
pub(crate) mod input;
pub(crate) mod keys;
pub(crate) mod limits;
mod mission;
mod model;
mod named_file;
mod placing;
mod read;
mod recast;
mod vary;

pub(crate) use area::Area;
pub(crate) use dice::Dice;
pub(crate) use draft::{Draft, read_unchecked};
pub(crate) use group::Group;
pub(crate) use input::Decimal;
pub(crate) use keys::Scale;
pub(crate) use mission::Mission;
pub(crate) use model::Cohort;
pub use model::Scenario;
pub(crate) use vary::{Choice, Grid, Vary};
