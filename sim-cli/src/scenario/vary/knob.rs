//! A key that can be varied.

use std::collections::BTreeSet;

use derive_more::Display;

use crate::scenario::keys::{Keys, Scale, Section};

/// A key of one scenario, which can be set to a number or a word.
#[derive(Clone, Debug, Display)]
#[display("{typed}")]
pub(crate) struct Knob {
    pub(super) typed: String,
    pub(super) owner: Owner,
    /// The owner's name, as the scenario spells it.
    pub(super) name: String,
    pub(super) key: &'static str,
    pub(super) part: Part,
    pub(super) scale: Scale,
    /// For a kind's key, the plain names of that kind and of all that inherit the key from it.
    pub(super) heirs: BTreeSet<String>,
}

/// What has the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Group,
    Kind,
    Terrain,
    /// The objectives of the team with that name.
    Objective,
    Board,
    /// The scenario as a whole. Its keys need no name before them.
    Top,
}

/// Which part of the key's value is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    /// The far end of a `range`. The near end stays.
    FarEnd,
    /// What a `bonus` adds against one tag.
    Tag(String),
    /// A condition of the rule at this place in a `behaviour`, counting from 0 in each list.
    Condition(Vec<usize>, &'static str),
}

impl Owner {
    pub(super) const fn section(self, keys: &Keys) -> &Section {
        match self {
            Self::Group => &keys.group,
            Self::Kind => &keys.kind,
            Self::Terrain => &keys.terrain,
            Self::Objective => &keys.objective,
            Self::Board => &keys.board,
            Self::Top => &keys.top,
        }
    }
}

impl Knob {
    pub(crate) const fn scale(&self) -> Scale {
        self.scale
    }
}

/// The same key, however it was typed.
impl PartialEq for Knob {
    fn eq(&self, other: &Self) -> bool {
        (self.owner, &self.name, self.key, &self.part)
            == (other.owner, &other.name, other.key, &other.part)
    }
}

impl Eq for Knob {}
