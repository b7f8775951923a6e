//! Finds the key that `NAME.KEY` means.

use std::collections::BTreeSet;

use derive_more::Display;
use sim_units::plain_name;

use crate::Error;
use crate::scenario::input::Node;
use crate::scenario::keys::{Keys, Section};
use crate::scenario::{Draft, Scale};
use crate::words::suggestion;

/// A key of one scenario, which can be set to a number or a word.
#[derive(Clone, Debug, Display)]
#[display("{typed}")]
pub(crate) struct Knob {
    typed: String,
    pub(super) owner: Owner,
    /// The owner's name, as the scenario spells it.
    pub(super) name: String,
    pub(super) key: &'static str,
    scale: Scale,
    /// For a kind's key, the plain names of that kind and of all that inherit the key from it.
    pub(super) heirs: BTreeSet<String>,
}

/// What has the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Group,
    Kind,
    Board,
    /// The scenario as a whole. Its keys need no name before them.
    Top,
}

impl Owner {
    pub(super) const fn section(self, keys: &Keys) -> &Section {
        match self {
            Self::Group => &keys.group,
            Self::Kind => &keys.kind,
            Self::Board => &keys.board,
            Self::Top => &keys.top,
        }
    }
}

impl Knob {
    pub(crate) const fn scale(&self) -> Scale {
        self.scale
    }
}

/// The same key, however it was typed.
impl PartialEq for Knob {
    fn eq(&self, other: &Self) -> bool {
        (self.owner, &self.name, self.key) == (other.owner, &other.name, other.key)
    }
}

impl Eq for Knob {}

impl Draft {
    /// The key that `typed` names, such as `sniper.power`.
    pub(crate) fn knob(&self, typed: &str) -> Result<Knob, Error> {
        self.find_knob(typed.trim()).map_err(|error| error.context(typed))
    }

    fn find_knob(&self, typed: &str) -> Result<Knob, Error> {
        let (owners, key) = self.split(typed)?;
        // A kind and a group may share a name. The key then tells which is meant.
        let mut meanings = owners
            .iter()
            .filter_map(|(owner, name)| Some((*owner, name, owner.section(&self.keys).key(key)?)));
        let Some((owner, name, key)) = meanings.next() else {
            let section = owners[owners.len() - 1].0.section(&self.keys);
            return Err(Error::new(format!("unknown key `{key}`")).help(section.hint(key)));
        };
        if meanings.any(|(other, name, _)| other == Owner::Kind && self.table_of(name).is_some()) {
            let message =
                format!("both a kind and a group have that name, and both have `{}`", key.name);
            return Err(Error::new(message).help("rename the group"));
        }
        let scale = key.scale.ok_or_else(|| {
            Error::new(format!("`{}` cannot vary", key.name))
                .help("only a number or a word can; tables, drawings and tiles cannot vary")
        })?;
        let heirs = if owner == Owner::Kind { self.heirs(name, key.name) } else { BTreeSet::new() };
        Ok(Knob { typed: typed.to_owned(), owner, name: name.clone(), key: key.name, scale, heirs })
    }

    /// Those that have the name at the start of `typed`, and the rest. A name may have dots in it.
    fn split<'a>(&self, typed: &'a str) -> Result<(Vec<(Owner, String)>, &'a str), Error> {
        let owners = self.owners();
        let cuts = typed.rmatch_indices('.').map(|(at, _)| (&typed[..at], &typed[at + 1..]));
        for (name, key) in cuts {
            let name = plain_name(name);
            let mut named: Vec<_> =
                owners.iter().filter(|it| plain_name(&it.1) == name).cloned().collect();
            named.dedup_by_key(|(owner, _)| *owner);
            if !named.is_empty() {
                return Ok((named, key));
            }
        }
        let Some((name, _)) = typed.split_once('.') else {
            return match self.keys.top.key(typed) {
                Some(key) if key.name == "frames_per_second" => {
                    Ok((vec![(Owner::Top, String::new())], typed))
                }
                _ => Err(Error::new("a name is missing").help(
                    "write NAME.KEY=VALUES, such as sniper.power=4..12 or raiders.count=3,5,8",
                )),
            };
        };
        let names: BTreeSet<_> = owners.iter().map(|(_, name)| name.as_str()).collect();
        Err(Error::new(format!("nothing is named `{name}`"))
            .help(format!("a group needs a `name` to vary; {}", suggestion(name, names))))
    }

    /// All that has a name. Whatever is malformed is left for the reader to refuse.
    fn owners(&self) -> Vec<(Owner, String)> {
        let groups = self.tree.get("units").map(Node::items).unwrap_or_default();
        let groups = groups.iter().filter_map(|group| group.get("name")?.name());
        let defined = self.defined("kinds").map(|(name, _)| name.to_owned());
        let built_in = self.kinds.kinds().iter().map(|kind| kind.name().to_owned());
        (groups.map(|name| (Owner::Group, name)))
            .chain(defined.chain(built_in).map(|name| (Owner::Kind, name)))
            .chain([(Owner::Board, "board".to_owned())])
            .collect()
    }

    fn defined(&self, table: &str) -> impl Iterator<Item = (&str, &Node)> {
        let entries = self.tree.get(table).into_iter().flat_map(Node::entries);
        entries.map(|entry| (entry.key.trim(), &entry.node))
    }

    fn table_of(&self, kind: &str) -> Option<&Node> {
        self.tree.get("kinds")?.get(kind)
    }

    fn heirs(&self, kind: &str, key: &str) -> BTreeSet<String> {
        let inheriting = self.defined("kinds").filter(|(_, table)| table.get(key).is_none());
        let bases: Vec<_> = inheriting
            .filter_map(|(name, table)| {
                Some((plain_name(name), plain_name(table.get("base")?.text()?)))
            })
            .collect();
        let (mut heirs, mut unvisited) = (BTreeSet::new(), vec![plain_name(kind)]);
        while let Some(kind) = unvisited.pop() {
            if heirs.insert(kind.clone()) {
                unvisited.extend(bases.iter().filter(|it| it.1 == kind).map(|it| it.0.clone()));
            }
        }
        heirs
    }
}
