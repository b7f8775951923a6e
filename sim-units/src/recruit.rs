//! What differs between the units of one kind.

use sim_core::{GroupId, IntVector2D, TeamId};

/// A number that a kind lets each of its units set, such as a mine's `steps`. It is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its key in a scenario, in lower case.
    pub name: &'static str,
    /// What it means, in a sentence.
    pub about: &'static str,
    /// Its value when none is given.
    pub default: u32,
}

/// Everything about one new unit but its kind.
#[derive(Clone, Copy, Debug)]
pub struct Recruit<'a> {
    /// Where it starts.
    pub position: IntVector2D,
    /// Its team, if any.
    pub team: Option<TeamId>,
    /// The group that it belongs to, for objectives.
    pub group: GroupId,
    /// Its starting HP, if it is wounded.
    pub hp: Option<u32>,
    /// The tile it walks to when it sees no one.
    pub advance: Option<IntVector2D>,
    /// Values for parameters, by name. Its kind must have each of them.
    pub arguments: &'a [(&'static str, u32)],
}

impl Recruit<'_> {
    /// An unhurt unit with no team and no orders.
    pub fn at(position: impl Into<IntVector2D>) -> Self {
        let (position, group) = (position.into(), GroupId::default());
        Self { position, team: None, group, hp: None, advance: None, arguments: &[] }
    }

    /// The value given for `parameter`, or else its default.
    pub(crate) fn value_of(&self, parameter: Parameter) -> u32 {
        let given = self.arguments.iter().find(|(name, _)| *name == parameter.name);
        given.map_or(parameter.default, |&(_, value)| value)
    }
}
