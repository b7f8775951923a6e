//! What a value may look like. A form reads one, and describes it in JSON Schema.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value as Json, json};
use sim_units::plain_name;

use crate::scenario::input::{Decimal, Entry, Node, Problem, Value};
use crate::words::thousands;

/// The values that `--vary` can give a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Whole,
    Decimal,
    Word,
}

impl Scale {
    /// From one number to the next.
    pub(crate) const fn step(self) -> Option<Decimal> {
        match self {
            Self::Whole => Some(Decimal::ONE),
            Self::Decimal => Some(Decimal(1)),
            Self::Word => None,
        }
    }
}

/// It is also handed the key that the value was given for, to name it in an error.
type Reader<V> = dyn Fn(&Node, &str) -> Result<V, Problem> + Send + Sync;

/// The form of a value that is read as a `V`. Larger forms are built from smaller ones, so each
/// bound is stated once, and the reader and the schema cannot come to differ over it.
pub(super) struct Form<V> {
    pub(super) schema: Json,
    /// None if no one number or word can stand for it.
    pub(super) scale: Option<Scale>,
    pub(super) read: Arc<Reader<V>>,
}

impl<V: 'static> Form<V> {
    pub(super) fn new(
        schema: Json,
        scale: Option<Scale>,
        read: impl Fn(&Node, &str) -> Result<V, Problem> + Send + Sync + 'static,
    ) -> Self {
        Self { schema, scale, read: Arc::new(read) }
    }

    /// Reads on from the value, which may yet be refused.
    pub(super) fn and_then<U: 'static>(
        self,
        next: impl Fn(V, &Node, &str) -> Result<U, Problem> + Send + Sync + 'static,
    ) -> Form<U> {
        Form::new(self.schema, self.scale, move |node, key| {
            next((self.read)(node, key)?, node, key)
        })
    }

    pub(super) fn map<U: 'static>(self, map: impl Fn(V) -> U + Send + Sync + 'static) -> Form<U> {
        self.and_then(move |value, _, _| Ok(map(value)))
    }

    /// The same, out of the reach of `--vary`.
    pub(super) fn fixed(self) -> Self {
        Self { scale: None, ..self }
    }

    /// Tells the schema of a rule that is checked after the value has been read.
    pub(super) fn where_also(mut self, keyword: &str, rule: Json) -> Self {
        self.schema[keyword] = rule;
        self
    }

    /// A table that must have the key `needed`, as in the `example`.
    pub(super) fn needing(
        self,
        needed: &'static str,
        what: &'static str,
        example: &'static str,
    ) -> Self {
        self.where_also("required", json!([needed])).and_then(move |value, node, _| {
            node.get(needed).map(|_| value).ok_or_else(|| {
                node.problem(format!("{what} has no `{needed}`"))
                    .help(format!("add one, such as {example}"))
            })
        })
    }

    /// A list that must have something in it.
    pub(super) fn not_empty(self, help: &'static str) -> Self {
        self.where_also("minItems", json!(1)).and_then(move |value, node, key| match node.items() {
            [] => Err(node.problem(format!("`{key}` is an empty list")).help(help)),
            _ => Ok(value),
        })
    }

    /// This form, or the `other` for a value of which `is_other` holds.
    pub(super) fn or(self, other: Self, is_other: fn(&Value) -> bool) -> Self {
        Self::new(json!({ "anyOf": [self.schema, other.schema] }), self.scale, move |node, key| {
            if is_other(&node.value) { (other.read)(node, key) } else { (self.read)(node, key) }
        })
    }

    /// A list of up to `most` of them. One on its own is a list of one.
    pub(super) fn list(self, most: usize, noun: &'static str) -> Form<Vec<V>> {
        let list = json!({ "type": "array", "items": self.schema, "maxItems": most });
        Form::new(json!({ "anyOf": [self.schema, list] }), self.scale, move |node, key| {
            if let Some(extra) = node.items().get(most) {
                return Err(past_the_limit(extra, key, most, noun));
            }
            node.items().iter().map(|item| (self.read)(item, key)).collect()
        })
    }

    /// A list of exactly `N` of them, which is `written` like this.
    pub(super) fn tuple<const N: usize>(self, written: &'static str) -> Form<[V; N]> {
        let schema = json!({ "type": "array", "items": self.schema, "minItems": N, "maxItems": N });
        Form::new(schema, None, move |node, key| {
            let items = node.items().iter().filter(|_| node.items().len() == N);
            let values = items.map(|item| (self.read)(item, key)).collect::<Result<Vec<_>, _>>()?;
            values.try_into().map_err(|_| node.wrong_type(key, written))
        })
    }

    /// A table of up to `most` of them, under names of the user's choice, as in the `example`.
    pub(super) fn by_name(
        self,
        most: usize,
        noun: &'static str,
        example: &'static str,
    ) -> Form<Vec<(String, V)>> {
        let schema = json!({
            "type": "object",
            "propertyNames": { "pattern": r"[^\s_-]" },
            "additionalProperties": self.schema,
            "maxProperties": most,
        });
        Form::new(schema, None, move |node, key| {
            let help = format!("write each as in {example}");
            if !matches!(node.value, Value::Table(_)) {
                return Err(node.wrong_type(key, "a table").help(help));
            }
            if let Some(extra) = node.entries().nth(most) {
                return Err(past_the_limit(&extra.node, key, most, noun));
            }
            let mut names = BTreeSet::new();
            let read = |Entry { key: name, node }: &Entry| match plain_name(name) {
                plain if plain.is_empty() => Err(node.problem("this needs a name").help(&help)),
                plain if !names.insert(plain.clone()) => Err(given_twice(node, name)),
                _ => Ok((name.trim().to_owned(), (self.read)(node, &format!("{key}.{name}"))?)),
            };
            node.entries().map(read).collect()
        })
    }
}

fn past_the_limit(node: &Node, key: &str, most: usize, noun: &str) -> Problem {
    node.problem(format!("`{key}` has more than the limit of {} {noun}", thousands(most)))
}

pub(super) fn given_twice(node: &Node, key: &str) -> Problem {
    node.problem(format!("`{key}` is given twice"))
        .help("keep one; case, spaces, `-` and `_` make no difference")
}
