//! Sets keys in a copy of the tree, which is then read like any file's.

use sim_units::plain_name;

use super::knob::Owner;
use super::{Choice, Knob};
use crate::Error;
use crate::scenario::input::{Entry, Node, Value};
use crate::scenario::{Draft, Scenario};

impl Draft {
    /// The scenario as it would be if the file had said `setting`.
    pub(crate) fn with(&self, setting: &[(&Knob, &Choice)]) -> Result<Scenario, Error> {
        let mut tree = self.tree.clone();
        for (knob, choice) in setting {
            for table in tables(&mut tree, knob).unwrap_or_default() {
                knob.owner
                    .section(&self.keys)
                    .set(table, Entry::new(knob.key, choice.value(), None));
            }
        }
        self.checked(&tree).map_err(|problem| {
            // With no place in the file, the fault is the setting's.
            let error =
                if problem.has_place() { self.sources.error(problem) } else { problem.into() };
            let setting: Vec<_> = setting.iter().map(|(knob, it)| format!("{knob}={it}")).collect();
            if setting.is_empty() {
                error
            } else {
                error.context(format!("with {}", setting.join(", ")))
            }
        })
    }
}

/// The tables in which `knob` is set. Any that the file lacks is added.
fn tables<'a>(tree: &'a mut Node, knob: &Knob) -> Option<Vec<&'a mut Node>> {
    Some(match knob.owner {
        Owner::Top => vec![tree],
        Owner::Board => vec![tree.table_mut("board")?],
        Owner::Group => {
            let name = Some(plain_name(&knob.name));
            let is_named = |group: &&mut Node| {
                group.get("name").and_then(Node::name).map(|own| plain_name(&own)) == name
            };
            tree.get_mut("units")?.items_mut().iter_mut().filter(is_named).collect()
        }
        Owner::Kind => {
            let kinds = tree.table_mut("kinds")?;
            if kinds.get(&knob.name).is_none() {
                let base = Entry::new("base", Value::Text(knob.name.clone()), None);
                kinds.set(Entry::new(&knob.name, Value::Table(vec![base]), None));
            }
            vec![kinds.get_mut(&knob.name)?]
        }
    })
}
