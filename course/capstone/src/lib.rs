//! The built-in kinds, and a raider.

pub mod raider;

use sim_units::{Kind, Registry};

/// The kinds that `mission.toml` can use.
pub fn kinds_with(raider: Kind) -> Registry {
    let mut kinds = Registry::built_in();
    kinds.register(raider).unwrap_or_else(|error| panic!("{error}"));
    kinds
}
