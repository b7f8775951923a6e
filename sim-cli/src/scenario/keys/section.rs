//! A table of a file, and the keys that it may have.

use std::sync::Arc;

use serde_json::{Value as Json, json};
use sim_units::{Kind, plain_name};

use super::form::{Form, Scale, given_twice};
use crate::scenario::input::{Entry, Node, Problem, Value};
use crate::words::suggestion;

/// All that is known of a key, but for where its value goes.
#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    /// None if it cannot vary.
    pub(crate) scale: Option<Scale>,
    /// The keys that say the same thing in another way, and so cannot stand beside it.
    pub(crate) rivals: &'static [&'static str],
    pub(crate) column: Option<Column>,
    /// What people call it who have not read the manual.
    pub(super) synonyms: &'static [&'static str],
    pub(super) schema: Json,
}

/// How `sim kinds` shows a key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub(crate) sheet: Sheet,
    pub(crate) heading: &'static str,
    pub(crate) cell: Cell,
}

/// The tables of `sim kinds`. All the columns would not fit a terminal side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Classic,
    Tactics,
}

/// A kind's value, if the key means anything to it.
type Cell = fn(&Arc<Kind>) -> Option<String>;

type Filler<T> = dyn Fn(&mut T, &Node) -> Result<(), Problem> + Send + Sync;

/// A key, and how its value is read into a `T`.
pub(super) struct Field<T> {
    key: Key,
    fill: Box<Filler<T>>,
}

impl<T> Field<T> {
    /// The key `name`, whose value has this `form`, and is put away by `store`.
    pub(super) fn new<V: 'static>(
        name: &'static str,
        about: &str,
        form: Form<V>,
        store: impl Fn(&mut T, V) + Send + Sync + 'static,
    ) -> Self {
        let Form { schema, scale, read } = form.where_also("description", json!(about));
        let fill = move |target: &mut T, node: &Node| read(node, name).map(|it| store(target, it));
        let key = Key { name, scale, rivals: &[], column: None, synonyms: &[], schema };
        Self { key, fill: Box::new(fill) }
    }

    pub(super) const fn shown(mut self, sheet: Sheet, heading: &'static str, cell: Cell) -> Self {
        self.key.column = Some(Column { sheet, heading, cell });
        self
    }

    pub(super) const fn also_called(mut self, synonyms: &'static [&'static str]) -> Self {
        self.key.synonyms = synonyms;
        self
    }

    pub(super) const fn instead_of(mut self, rivals: &'static [&'static str]) -> Self {
        self.key.rivals = rivals;
        self
    }
}

/// The keys of one sort of table.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    /// What one such table is, as in "a group".
    noun: &'static str,
    /// Where a file has it, as in "under [board]".
    pub(super) place: &'static str,
    pub(crate) keys: Arc<[Key]>,
}

impl Section {
    /// The section with these `fields`, and the form that reads one such table into a `T`.
    pub(super) fn new<T: Default + 'static>(
        noun: &'static str,
        place: &'static str,
        fields: Vec<Field<T>>,
    ) -> (Self, Form<T>) {
        let (keys, fillers): (Vec<_>, Vec<_>) =
            fields.into_iter().map(|it| (it.key, it.fill)).unzip();
        let section = Self { noun, place, keys: keys.into() };
        let reader = section.clone();
        let form = Form::new(section.schema(), None, move |node, title| {
            let mut target = T::default();
            for (index, value) in reader.sort_out(node, title)? {
                fillers[index](&mut target, value)?;
            }
            Ok(target)
        });
        (section, form)
    }

    pub(crate) fn key(&self, name: &str) -> Option<&Key> {
        self.index_of(name).map(|index| &self.keys[index])
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key.name == name).or_else(|| {
            let name = plain_name(name);
            self.keys.iter().position(|key| plain_name(key.name) == name)
        })
    }

    /// The key that someone who wrote `word` had in mind, if that is a synonym.
    pub(super) fn meant_by(&self, word: &str) -> Option<&Key> {
        let word = plain_name(word);
        self.keys.iter().find(|key| key.synonyms.iter().any(|it| plain_name(it) == word))
    }

    /// Help for a key that it does not have.
    pub(crate) fn hint(&self, unknown: &str) -> String {
        let meant = self.meant_by(unknown).map_or(unknown, |key| key.name);
        suggestion(meant, self.keys.iter().map(|key| key.name))
    }

    /// Puts `entry` in such a `table`, in place of whatever said otherwise.
    pub(crate) fn set(&self, table: &mut Node, entry: Entry) {
        self.key(&entry.key)
            .iter()
            .flat_map(|key| key.rivals)
            .for_each(|rival| table.remove(rival));
        table.set(entry);
    }

    /// Each value of a table, with the index of its key.
    fn sort_out<'a>(
        &self,
        table: &'a Node,
        title: &str,
    ) -> Result<Vec<(usize, &'a Node)>, Problem> {
        let Value::Table(entries) = &table.value else {
            return Err(table.wrong_type(title, "a table"));
        };
        let mut given: Vec<(usize, &Node)> = Vec::new();
        for entry @ Entry { key: written, node } in entries {
            let index = self.index_of(written).ok_or_else(|| {
                let problem = node.problem(format!("unknown key `{written}`"));
                let problem = problem.help(self.hint(written));
                if self.meant_by(written).is_some() { problem } else { problem.about_key(written) }
            })?;
            if !entry.is_given() {
                continue;
            }
            let key = &self.keys[index];
            for &(earlier, earlier_node) in &given {
                let other = self.keys[earlier].name;
                if earlier == index {
                    return Err(given_twice(node, key.name));
                } else if key.rivals.contains(&other) {
                    let (first, second, node) = if earlier < index {
                        (other, key.name, node)
                    } else {
                        (key.name, other, earlier_node)
                    };
                    let message =
                        format!("{} cannot have both `{first}` and `{second}`", self.noun);
                    return Err(node.problem(message).help("keep one"));
                }
            }
            given.push((index, node));
        }
        Ok(given)
    }

    fn schema(&self) -> Json {
        let mut schema = json!({ "type": "object", "additionalProperties": false });
        for key in self.keys.iter() {
            schema["properties"][key.name] = key.schema.clone();
            for &rival in key.rivals {
                schema["dependentSchemas"][key.name]["properties"][rival] = json!(false);
            }
        }
        schema
    }
}
