//! A value in a scenario.

use std::fmt::Display;
use std::ops::Range;

use sim_units::plain_name;

use super::{Decimal, NotDecimal, Problem};
use crate::words::counted;

/// A value, and the bytes of the file that gave it. One from the command line has none.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) value: Value,
    pub(crate) span: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A whole number, even if it was written as 2.0.
    Number(i128),
    Fraction(Decimal),
    Flag(bool),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// What programs write for a key that they leave out.
    Null,
    /// Something that no key takes, such as a date, described in words.
    Other(&'static str),
}

impl From<Decimal> for Value {
    fn from(number: Decimal) -> Self {
        number.whole().map_or(Self::Fraction(number), Self::Number)
    }
}

impl Value {
    pub(super) fn of_number(text: &str) -> Self {
        text.parse::<Decimal>().map_or_else(|it| Self::Other(NotDecimal::in_words(it)), Self::from)
    }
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
        // Nearly every key is in its plain form already, and a file may have millions.
        let is_plain = |key: &str| key.bytes().all(|byte| byte.is_ascii_lowercase());
        self.key == key
            || !(is_plain(&self.key) && is_plain(key)) && plain_name(&self.key) == plain_name(key)
    }

    pub(crate) const fn is_given(&self) -> bool {
        !matches!(self.node.value, Value::Null)
    }
}

impl Node {
    pub(crate) fn problem(&self, message: impl Display) -> Problem {
        Problem::at(self.span.clone(), message)
    }

    /// Says that the value of `key` is not what was `expected`.
    pub(crate) fn wrong_type(&self, key: &str, expected: &str) -> Problem {
        let found = match &self.value {
            Value::Number(_) => "a number",
            Value::Fraction(_) => "a number with a decimal point",
            Value::Flag(_) => "true or false",
            Value::Text(_) => "text in quotes",
            Value::List(items) => &format!("a list of {}", counted(items.len() as u64, "value")),
            Value::Table(_) => "a table",
            Value::Null => "null",
            Value::Other(what) => what,
        };
        self.problem(format!("`{key}` must be {expected}, not {found}"))
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The name of a team or a group. People number them as well as name them.
    pub(crate) fn name(&self) -> Option<String> {
        match &self.value {
            Value::Number(number) => Some(number.to_string()),
            _ => self.text().map(|text| text.trim().to_owned()),
        }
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

    /// The entries of a table that are not null. Anything else has none.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let entries = if let Value::Table(entries) = &self.value { &entries[..] } else { &[] };
        entries.iter().filter(|entry| entry.is_given())
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries().find(|entry| entry.is(key)).map(|entry| &entry.node)
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        entries.iter_mut().find(|it| it.is_given() && it.is(key)).map(|entry| &mut entry.node)
    }

    /// Where to point for a fault in `key`: at its value, or at this table if it has none.
    pub(crate) fn at(&self, key: &str) -> &Self {
        self.get(key).unwrap_or(self)
    }

    pub(crate) fn remove(&mut self, key: &str) {
        if let Value::Table(entries) = &mut self.value {
            entries.retain(|entry| !entry.is(key));
        }
    }

    /// Puts `entry` in a table, in place of any with its key.
    pub(crate) fn set(&mut self, entry: Entry) {
        self.remove(&entry.key);
        self.push(entry);
    }

    pub(crate) fn push(&mut self, entry: Entry) {
        if let Value::Table(entries) = &mut self.value {
            entries.push(entry);
        }
    }

    /// The value of `key`, which is made an empty table if there is none. If this is no table
    /// itself, it is left for the reader to refuse.
    pub(crate) fn table_mut(&mut self, key: &str) -> Option<&mut Self> {
        if self.get(key).is_none() {
            self.set(Entry::new(key, Value::Table(Vec::new()), None));
        }
        self.get_mut(key)
    }

    /// Whether the two say the same, wherever they were written and in whatever order of keys.
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Number(a), Value::Number(b)) => a == b,
            (Value::Fraction(a), Value::Fraction(b)) => a == b,
            (Value::Flag(a), Value::Flag(b)) => a == b,
            (Value::Text(a), Value::Text(b)) => a.split_whitespace().eq(b.split_whitespace()),
            (Value::List(_), _) | (_, Value::List(_)) => {
                let (a, b) = (self.items(), other.items());
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.says_the_same_as(b))
            }
            (Value::Table(_), Value::Table(_)) => {
                let is_shared =
                    |it: &Entry| other.get(&it.key).is_some_and(|b| it.node.says_the_same_as(b));
                self.entries().count() == other.entries().count() && self.entries().all(is_shared)
            }
            _ => false,
        }
    }

    /// Moves every span in it on by `bytes`.
    pub(super) fn shift(&mut self, bytes: usize) {
        self.span = self.span.take().map(|span| span.start + bytes..span.end + bytes);
        match &mut self.value {
            Value::List(items) => items.iter_mut().for_each(|item| item.shift(bytes)),
            Value::Table(entries) => entries.iter_mut().for_each(|entry| entry.node.shift(bytes)),
            _ => {}
        }
    }
}
