//! Why a description is not a kind.

use derive_more::{Display, Error};
use sim_core::StatsError;

use crate::NameTaken;

/// A fault in one [`KindSpec`](crate::KindSpec).
#[derive(Clone, Debug, Display, Error, PartialEq, Eq)]
#[display("kind `{kind}`: {problem}")]
pub struct KindError {
    /// The name of the kind at fault.
    pub kind: String,
    /// The field at fault, if it is one field.
    pub key: Option<&'static str>,
    /// What is wrong.
    pub problem: KindProblem,
}

/// What can be wrong with a [`KindSpec`](crate::KindSpec).
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub enum KindProblem {
    /// Another kind has this name.
    NameTaken(NameTaken),
    /// It names a kind that does not exist.
    #[display("there is no kind `{_0}`")]
    UnknownKind(String),
    /// Following its bases leads through these kinds, and round again.
    #[display("its bases form a cycle: {}", _0.join(" -> "))]
    Cycle(Vec<String>),
    /// It has no base, and lacks this field.
    #[display("a kind with no `base` needs `{_0}`")]
    Missing(&'static str),
    /// The field would have no effect.
    #[display("{by} cannot use `{key}`; remove it")]
    Unusable {
        /// The field.
        key: &'static str,
        /// What ignores it, such as "its base `mine`".
        by: String,
    },
    /// It has two fields that say the same thing.
    #[display("`{_0}` stands for `{_1}`; keep one of them")]
    Both(&'static str, &'static str),
    /// It names a tag that no kind has.
    #[display("there is no kind or tag `{_0}`")]
    UnknownTag(String),
    /// A rule of its behaviour could never decide anything.
    #[display("a rule of its behaviour can never be reached: {why}")]
    UnreachableRule {
        /// The rule's place in its list, from 0, after the places of the lists that it is inside.
        path: Vec<usize>,
        /// Why not.
        why: String,
    },
    /// Its numbers do not fit each other.
    BadStats(StatsError),
}
