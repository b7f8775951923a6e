//! A value in a scenario, and the checked ways to read one.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use sim_units::plain_name;

use super::Problem;
use crate::words::{counted, suggestion, thousands};

/// A value, and the bytes of the file that gave it. One from the command line has none.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) value: Value,
    pub(crate) span: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Number(i128),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// Something that no key takes, such as a fraction or a date, described in words.
    Other(&'static str),
}

/// A key with its value.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) node: Node,
}

impl Entry {
    pub(crate) fn new(key: impl Into<String>, value: Value, span: Option<Range<usize>>) -> Self {
        Self { key: key.into(), node: Node { value, span } }
    }

    /// Keys, like names, ignore case, spaces, `-` and `_`.
    pub(crate) fn is(&self, key: &str) -> bool {
        plain_name(&self.key) == plain_name(key)
    }
}

/// Each reader takes the `key` that the value was given for, to name it in an error.
impl Node {
    pub(crate) fn problem(&self, message: impl Display) -> Problem {
        Problem::at(self.span.clone(), message)
    }

    pub(crate) fn wrong_type(&self, key: &str, expected: &str) -> Problem {
        let found = match &self.value {
            Value::Number(_) => "a number",
            Value::Text(_) => "text in quotes",
            Value::List(items) => &format!("a list of {}", counted(items.len() as u64, "value")),
            Value::Table(_) => "a table",
            Value::Other(what) => what,
        };
        self.problem(format!("`{key}` must be {expected}, not {found}"))
    }

    pub(crate) fn whole_number(&self, key: &str) -> Result<i128, Problem> {
        match &self.value {
            Value::Number(number) => Ok(*number),
            Value::Text(text) if text.trim().parse::<i128>().is_ok() => {
                Err(self.wrong_type(key, "a whole number").help("take the quotes away"))
            }
            _ => Err(self.wrong_type(key, "a whole number")),
        }
    }

    pub(crate) fn number<T>(&self, key: &str, allowed: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let number = self.whole_number(key)?;
        T::try_from(number).ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            let (least, most) = (thousands(allowed.start()), thousands(allowed.end()));
            self.problem(format!(
                "`{key}` is {number}, but must be from {least} to the limit of {most}"
            ))
        })
    }

    pub(crate) fn text(&self, key: &str) -> Result<&str, Problem> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.wrong_type(key, "text in quotes")),
        }
    }

    /// The name of a team or a group. People number them as well as name them.
    pub(crate) fn name(&self, key: &str) -> Result<String, Problem> {
        if let Value::Number(number) = self.value {
            return Ok(number.to_string());
        }
        match self.text(key)?.trim() {
            "" => Err(self
                .problem(format!("`{key}` is blank"))
                .help("give it a name, or leave it out")),
            name => Ok(name.to_owned()),
        }
    }

    /// The value of one of the `choices`, which the text names.
    pub(crate) fn choice<T: Clone>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let name = self.text(what)?;
        let chosen = choices.iter().find(|(choice, _)| plain_name(choice) == plain_name(name));
        chosen.map(|(_, value)| value.clone()).ok_or_else(|| {
            let help = suggestion(name, choices.iter().map(|&(choice, _)| choice));
            self.problem(format!("unknown {what} `{name}`")).help(help)
        })
    }

    /// The items of a list. Anything else counts as a list of one.
    pub(crate) fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(crate) fn items_mut(&mut self) -> &mut [Self] {
        match self.value {
            Value::List(ref mut items) => items,
            _ => std::slice::from_mut(self),
        }
    }

    pub(crate) fn entries_mut(&mut self) -> Option<&mut Vec<Entry>> {
        if let Value::Table(entries) = &mut self.value { Some(entries) } else { None }
    }

    pub(crate) fn entries(&self, key: &str) -> Result<&[Entry], Problem> {
        match &self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.wrong_type(key, "a table")),
        }
    }

    /// A table whose keys are all among the `known` ones, and none given twice. For any other,
    /// `proper_place` may know where it belongs.
    pub(crate) fn fields<'a>(
        &'a self,
        key: &str,
        known: &[&'static str],
        proper_place: impl Fn(&Entry) -> Option<String>,
    ) -> Result<Fields<'a>, Problem> {
        let mut fields = Fields(Vec::new());
        for entry in self.entries(key)? {
            let exact = known.iter().find(|&&key| key == entry.key);
            let Some(&key) = exact.or_else(|| known.iter().find(|key| entry.is(key))) else {
                let place = proper_place(entry).map(|place| place + "; or ").unwrap_or_default();
                let help = place + &suggestion(&entry.key, known.iter().copied());
                return Err(entry.node.problem(format!("unknown key `{}`", entry.key)).help(help));
            };
            if fields.get(key).is_some() {
                return Err(entry
                    .node
                    .problem(format!("`{key}` is given twice"))
                    .help("keep one, and spell it one way"));
            }
            fields.0.push((key, &entry.node));
        }
        Ok(fields)
    }
}

/// Converts each of the `items`. Unlike `collect`, it leaves no spare room, which in a file of a
/// million small tables would be half of the memory.
pub(super) fn convert_each<T, U>(
    items: Vec<T>,
    mut convert: impl FnMut(T) -> Result<U, Problem>,
) -> Result<Vec<U>, Problem> {
    let mut converted = Vec::with_capacity(items.len());
    for item in items {
        converted.push(convert(item)?);
    }
    Ok(converted)
}

/// A table's values, under the proper spelling of their keys.
pub(crate) struct Fields<'a>(Vec<(&'static str, &'a Node)>);

impl<'a> Fields<'a> {
    pub(crate) fn get(&self, key: &str) -> Option<&'a Node> {
        self.0.iter().find(|(name, _)| *name == key).map(|&(_, node)| node)
    }

    /// Reads the value of `key`, if there is one.
    pub(crate) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(&'a Node, &str) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(|node| read(node, key)).transpose()
    }

    pub(crate) fn number<T>(
        &self,
        key: &str,
        allowed: RangeInclusive<T>,
    ) -> Result<Option<T>, Problem>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.read(key, |node, key| node.number(key, allowed))
    }
}
