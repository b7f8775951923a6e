//! `--vary`: the same scenario with one or more values changed.

use std::collections::BTreeSet;
use std::str::FromStr;

use derive_more::Display;
use serde::Serialize;
use sim_units::{Registry, plain_name};

use crate::scenario::input::{Entry, Node, Problem, Value};
use crate::scenario::{read_tree, schema};
use crate::words::{suggestion, thousands};
use crate::{Error, Scenario, Source};

const MOST_SETTINGS: usize = 1000;

/// One `NAME.KEY=VALUES`.
#[derive(Clone, Debug, Display)]
#[display("{name}.{key}")]
pub(crate) struct Vary {
    name: String,
    key: String,
    values: Vec<Choice>,
}

/// One value of a varied key.
#[derive(Clone, Debug, Display, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Choice {
    Number(i64),
    Word(String),
}

impl FromStr for Vary {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('=').and_then(|(left, values)| Some((left.rsplit_once('.')?, values)));
        let ((name, key), values) = parts
            .ok_or("write NAME.KEY=VALUES, such as sniper.power=4..12 or raiders.count=3,5,8")?;
        if ["at", "area", "advance"].contains(&plain_name(key).as_str()) {
            return Err("tiles cannot vary; only a number or a word can".to_owned());
        }
        let mut vary =
            Self { name: name.trim().to_owned(), key: key.trim().to_owned(), values: Vec::new() };
        for item in values.trim().trim_matches(['[', ']']).split(',').map(str::trim) {
            let Some((first, last)) = item.split_once("..") else {
                if item.is_empty() {
                    return Err("a value is missing; write them as 4..12 or 3,5,8".to_owned());
                }
                if item.starts_with(|c: char| c.is_ascii_digit())
                    && !item.contains(char::is_alphabetic)
                    && item.parse::<i64>().is_err()
                {
                    return Err(format!(
                        "`{item}` is not a whole number, or a range such as 4..12"
                    ));
                }
                vary.values.push(
                    item.parse().map_or_else(|_| Choice::Word(item.to_owned()), Choice::Number),
                );
                continue;
            };
            let end = |text: &str| {
                text.trim()
                    .parse::<i64>()
                    .map_err(|_| format!("`{item}` is not a range of whole numbers, such as 4..12"))
            };
            let (first, last) = (end(first)?, end(last.trim_start_matches('='))?);
            if first > last {
                return Err(format!("the range `{item}` is empty; put the lower number first"));
            }
            // One too many is enough to be refused.
            vary.values.extend((first..=last).take(MOST_SETTINGS + 1).map(Choice::Number));
        }
        Ok(vary)
    }
}

/// The key along which to compare: the last with several numbers, or else with several values.
pub(crate) fn axis(varied: &[Vary]) -> usize {
    let fitness = |vary: &Vary| {
        (vary.values.len() > 1, vary.values.iter().all(|value| matches!(value, Choice::Number(_))))
    };
    (0..varied.len()).max_by_key(|&key| fitness(&varied[key])).unwrap_or(0)
}

/// Keys and values as they would be typed.
pub(crate) fn label<'a>(
    values: impl Iterator<Item = (impl std::fmt::Display, &'a Choice)>,
) -> String {
    values.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
}

/// Every combination of the values. The last key changes fastest.
pub(crate) fn settings(varied: &[Vary]) -> Result<Vec<Vec<Choice>>, Error> {
    let mut settings = vec![Vec::new()];
    for (index, vary) in varied.iter().enumerate() {
        if varied[..index]
            .iter()
            .any(|other| plain_name(&other.to_string()) == plain_name(&vary.to_string()))
        {
            return Err(Error::new(format!("--vary names {vary} twice"))
                .help("list its values once, with commas"));
        }
        if settings.len() * vary.values.len() > MOST_SETTINGS {
            return Err(Error::new(format!(
                "--vary makes more than the limit of {} settings",
                thousands(MOST_SETTINGS)
            ))
            .help("list a few values far apart, such as 10,100,1000, and then look closer"));
        }
        let extend = |start: &Vec<Choice>| {
            vary.values
                .iter()
                .map(|value| [start.clone(), vec![value.clone()]].concat())
                .collect::<Vec<_>>()
        };
        settings = settings.iter().flat_map(extend).collect();
    }
    Ok(settings)
}

/// The scenario that `tree` would be if the file had said `setting`.
pub(crate) fn scenario(
    source: &Source,
    tree: &Node,
    kinds: &Registry,
    varied: &[Vary],
    setting: &[Choice],
) -> Result<Scenario, Error> {
    let mut tree = tree.clone();
    for (vary, choice) in varied.iter().zip(setting) {
        vary.apply(&mut tree, choice)
            .map_err(|problem| Error::from(problem).context(format!("--vary {vary}")))?;
    }
    read_tree(&tree, source.title(), kinds).and_then(Scenario::checked).map_err(|problem| {
        // With no place in the file, the fault is the setting's.
        let error = if problem.has_place() { source.error(problem) } else { problem.into() };
        error.context(format!("with {}", label(varied.iter().zip(setting))))
    })
}

impl Vary {
    fn apply(&self, tree: &mut Node, choice: &Choice) -> Result<(), Problem> {
        let mut tables = named_tables(tree);
        if !tables.iter().any(|table| plain_name(&table.name) == plain_name(&self.name)) {
            let help = "only a group with a `name` or a kind under [kinds] can vary, so for a built-in kind, define one with it as `base`";
            let names: BTreeSet<_> = tables.iter().map(|table| table.name.as_str()).collect();
            let nearest =
                (!names.is_empty()).then(|| format!("; or {}", suggestion(&self.name, names)));
            return Err(Problem::at(None, format!("nothing is named `{}`", self.name))
                .help(help.to_owned() + &nearest.unwrap_or_default()));
        }
        tables.retain(|table| plain_name(&table.name) == plain_name(&self.name));
        // A kind and a group may share a name. The key then tells which is meant.
        let is_kind_key =
            schema::names(schema::KIND).iter().any(|key| plain_name(key) == plain_name(&self.key));
        if tables.iter().any(|table| table.is_kind) && tables.iter().any(|table| !table.is_kind) {
            if plain_name(&self.key) == "hp" {
                return Err(Problem::at(
                    None,
                    "both a kind and a group have that name, and both have `hp`",
                )
                .help("rename the group"));
            }
            tables.retain(|table| table.is_kind == is_kind_key);
        }
        let value = match choice {
            Choice::Number(number) => Value::Number((*number).into()),
            Choice::Word(word) => Value::Text(word.clone()),
        };
        for table in tables {
            table.entries.retain(|entry| !entry.is(&self.key));
            table.entries.push(Entry::new(&self.key, value.clone(), None));
        }
        Ok(())
    }
}

struct NamedTable<'a> {
    name: String,
    is_kind: bool,
    entries: &'a mut Vec<Entry>,
}

/// The kinds and the named groups. Whatever is malformed is left for the reader to refuse.
fn named_tables(tree: &mut Node) -> Vec<NamedTable<'_>> {
    let mut found = Vec::new();
    for section in tree.entries_mut().into_iter().flatten() {
        if section.is("kinds") {
            for Entry { key, node } in section.node.entries_mut().into_iter().flatten() {
                found.extend(node.entries_mut().map(|entries| NamedTable {
                    name: key.clone(),
                    is_kind: true,
                    entries,
                }));
            }
        } else if section.is("units") {
            for entries in section.node.items_mut().iter_mut().filter_map(Node::entries_mut) {
                let name = entries
                    .iter()
                    .find(|entry| entry.is("name"))
                    .and_then(|entry| entry.node.name("name").ok());
                found.extend(name.map(|name| NamedTable { name, is_kind: false, entries }));
            }
        }
    }
    found
}
