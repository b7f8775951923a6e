//! Sets keys in a copy of the tree, which is then read like any file's.

use sim_units::plain_name;

use super::knob::{Owner, Part};
use super::lineage::inherited;
use super::{Choice, Knob};
use crate::Error;
use crate::scenario::input::{Entry, Node, Value};
use crate::scenario::{Draft, Scenario};

impl Draft {
    /// The scenario as it would be if the file had said `setting`.
    pub(crate) fn with(&self, setting: &[(&Knob, &Choice)]) -> Result<Scenario, Error> {
        let mut tree = self.tree.clone();
        for (knob, choice) in setting {
            let new = Node { value: choice.value(), span: None };
            let node = with_part(inherited(&tree, &knob.name, knob.key), &knob.part, new);
            for table in tables(&mut tree, knob).unwrap_or_default() {
                let entry = Entry { key: knob.key.to_owned(), node: node.clone() };
                knob.owner.section(&self.keys).set(table, entry);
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

/// The `old` value of a kind's key, with a `new` one for that `part` of it.
fn with_part(old: Option<&Node>, part: &Part, new: Node) -> Node {
    let mut value = old.cloned().unwrap_or(Node { value: Value::Table(Vec::new()), span: None });
    match (part, value.items_mut()) {
        (Part::FarEnd, [_, far]) => *far = new,
        (Part::Whole | Part::FarEnd, _) => return new,
        (Part::Tag(tag), _) => value.set(Entry { key: tag.clone(), node: new }),
        (Part::Condition(path, key), rules) => {
            let first = rules.get_mut(path[0]);
            let rule = path[1..]
                .iter()
                .fold(first, |rule, &at| rule?.get_mut("do")?.items_mut().get_mut(at));
            if let Some(rule) = rule {
                rule.set(Entry { key: (*key).to_owned(), node: new });
            }
        }
    }
    value
}

/// The tables in which `knob` is set. Any that the file lacks is added.
fn tables<'a>(tree: &'a mut Node, knob: &Knob) -> Option<Vec<&'a mut Node>> {
    Some(match knob.owner {
        Owner::Top => vec![tree],
        Owner::Board => vec![tree.table_mut("board")?],
        Owner::Terrain => vec![tree.table_mut("terrain")?.table_mut(&knob.name)?],
        Owner::Group => named(tree.get_mut("units")?, "name", &knob.name).collect(),
        Owner::Objective => {
            let of_team = named(tree.get_mut("objectives")?, "team", &knob.name);
            of_team.filter(|objective| objective.get(knob.key).is_some()).collect()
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

/// The tables of a `list` whose `key` is this `name`.
fn named<'a>(
    list: &'a mut Node,
    key: &'static str,
    name: &str,
) -> impl Iterator<Item = &'a mut Node> + use<'a> {
    let name = Some(plain_name(name));
    let is_named = move |table: &&mut Node| {
        table.get(key).and_then(Node::name).map(|it| plain_name(&it)) == name
    };
    list.items_mut().iter_mut().filter(is_named)
}
