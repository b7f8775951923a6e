//! One `[[objectives]]` entry.

use std::collections::BTreeSet;
use std::ops::Range;

use sim_core::GroupId;
use sim_units::{Goal, Objective, plain_name};

use super::Group;
use super::input::Problem;
use crate::words::suggestion;

/// An objective, with the name of the groups that it is about.
#[derive(Clone, Debug)]
pub(crate) struct Mission {
    pub(crate) objective: Objective,
    pub(crate) group: Option<String>,
    /// Where that name was written.
    pub(super) span: Option<Range<usize>>,
}

impl Mission {
    /// Tells the objective the ids of its groups, from those that are `named`, by plain name.
    pub(super) fn find_groups(&mut self, named: &[(String, &Group)]) -> Result<(), Problem> {
        let Some(name) = &self.group else { return Ok(()) };
        let Objective { team, goal } = &mut self.objective;
        // A team can only bring its own to a place.
        let is_own = matches!(goal, Goal::Reach { .. });
        let eligible = || named.iter().filter(|(_, group)| !is_own || group.team == Some(*team));
        let plain = plain_name(name);
        let mut ids: Vec<GroupId> =
            eligible().filter(|it| it.0 == plain).map(|it| it.1.id).collect();
        ids.sort();
        ids.dedup();
        if ids.is_empty() {
            let names: BTreeSet<_> = eligible().filter_map(|it| it.1.name.as_deref()).collect();
            let whose = if is_own { " of this team" } else { "" };
            let help = match names.len() {
                0 => format!("give one under [[units]] the line name = \"{name}\""),
                _ => suggestion(name, names),
            };
            return Err(Problem::at(
                self.span.clone(),
                format!("no group{whose} is named `{name}`"),
            )
            .help(help));
        }
        if let Goal::Reach { groups: Some(groups), .. } | Goal::Destroy { groups } = goal {
            *groups = ids;
        }
        Ok(())
    }
}
