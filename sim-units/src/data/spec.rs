//! The description of a kind, with no file format in it.

use std::ops::RangeInclusive;

use sim_core::{Aim, AttackArea, Layer, Layers, Thousandths};

use crate::{Movement, Rank, Rule};

/// A kind described as data, for [`Registry::define`](crate::Registry::define).
///
/// With a `base`, it is that kind with the given fields changed, and keeps its behaviour. Without
/// one it needs `hp`, `power` and `vision`, and the other fields are as a marine has them.
///
/// ```
/// use sim_units::{KindSpec, Registry};
///
/// let mut kinds = Registry::built_in();
/// let heavy = KindSpec { base: Some("tank".into()), hp: Some(120), ..KindSpec::named("heavy") };
/// kinds.define(&[heavy])?;
/// assert_eq!(kinds.find("heavy").unwrap().stats().vision, 3);
/// # Ok::<(), sim_units::KindError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct KindSpec {
    /// Its name.
    pub name: String,
    /// The kind it starts from.
    pub base: Option<String>,
    /// Its character on a board: by default the base's, or else the first letter of its name.
    pub symbol: Option<char>,
    /// Its HP when unhurt.
    pub hp: Option<u32>,
    /// Its damage on the attacked tile, or the strength of its spell.
    pub power: Option<u32>,
    /// How far it sees.
    pub vision: Option<u8>,
    /// How far its attack spreads.
    pub splash: Option<u8>,
    /// Where it is.
    pub layer: Option<Layer>,
    /// The layers it can attack.
    pub targets: Option<Layers>,
    /// The layers it sees: by default its targets.
    pub sees: Option<Layers>,
    /// A short name for its behaviour.
    pub movement: Option<Movement>,
    /// How it ranks those it could attack.
    pub attack: Option<Vec<Rank>>,
    /// How it ranks those it could chase.
    pub chase: Option<Vec<Rank>>,
    /// The tiles it can attack.
    pub attack_area: Option<AttackArea>,
    /// The same as a ring: the straight-line distances, rounded, at which it attacks or casts.
    pub range: Option<RangeInclusive<u8>>,
    /// What it aims at: by default a unit if it gives a `range`.
    pub aim: Option<Aim>,
    /// The seconds from one attack or spell to the next.
    pub cooldown: Option<Thousandths>,
    /// The tiles that it walks in a second.
    pub speed: Option<Thousandths>,
    /// What it takes off each hit.
    pub armour: Option<u32>,
    /// How many hits each attack makes.
    pub shots: Option<u8>,
    /// What it is, besides its own name and its bases'.
    pub tags: Option<Vec<String>>,
    /// What it adds to its power against each tag.
    pub bonus: Option<Vec<(String, u32)>>,
    /// What one of its units costs.
    pub cost: Option<u32>,
    /// Its rules, of which the first that applies decides.
    pub behaviour: Option<Vec<Rule>>,
    /// The seconds that its spell lasts.
    pub duration: Option<Thousandths>,
}

impl KindSpec {
    /// A description with nothing in it but a name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
