//! Finds the key that `NAME.KEY` means.

use std::collections::BTreeSet;

use sim_units::{TerrainKind, plain_name};

use super::knob::{Knob, Owner, Part};
use super::lineage::{heirs, inherited};
use crate::Error;
use crate::scenario::input::Node;
use crate::scenario::{Draft, Scale};
use crate::words::{listed, suggestion};

/// A key, the part of its value that is meant, and what that can be set to.
type Meaning = (&'static str, Part, Option<Scale>);

/// Something that has keys, and its name.
type Named = (Owner, String);

impl Draft {
    /// The key that `typed` names, such as `sniper.power`.
    pub(crate) fn knob(&self, typed: &str) -> Result<Knob, Error> {
        self.find_knob(typed.trim()).map_err(|error| error.context(typed))
    }

    fn find_knob(&self, typed: &str) -> Result<Knob, Error> {
        let (owners, word) = self.split(typed)?;
        // A kind and a group may share a name. The key then tells which is meant.
        let mut meanings = Vec::new();
        for (owner, name) in &owners {
            meanings.extend(self.meaning(*owner, name, word)?.map(|it| (*owner, name.clone(), it)));
        }
        let mut meanings = meanings.into_iter();
        let (owner, name, (key, part, scale)) = meanings.next().ok_or_else(|| {
            let owner = owners.iter().find(|it| it.0 == Owner::Kind).unwrap_or(&owners[0]).0;
            let help = match owner {
                Owner::Objective => {
                    "of a team's keys, only the `survive` of an objective can vary".to_owned()
                }
                _ => owner.section(&self.keys).hint(word),
            };
            Error::new(format!("unknown key `{word}`")).help(help)
        })?;
        let is_defined = |kind: &str| self.defined("kinds").any(|it| it == kind);
        if meanings.any(|(other, name, _)| other == Owner::Kind && is_defined(&name)) {
            let message = format!("both a kind and a group have that name, and both have `{key}`");
            return Err(Error::new(message).help("rename the group"));
        }
        let scale = scale.ok_or_else(|| {
            Error::new(format!("`{key}` cannot vary")).help(match key {
                "bonus" => "name one tag, as in stalker.bonus.armoured",
                _ => "only a number or a word can; files, drawings and tiles cannot vary",
            })
        })?;
        let heirs =
            if owner == Owner::Kind { heirs(&self.tree, &name, key) } else { BTreeSet::new() };
        Ok(Knob { typed: typed.to_owned(), owner, name, key, part, scale, heirs })
    }

    /// What `word` means after this name, if anything.
    fn meaning(&self, owner: Owner, name: &str, word: &str) -> Result<Option<Meaning>, Error> {
        let section = owner.section(&self.keys);
        let (first, rest) = word.split_once('.').unwrap_or((word, ""));
        Ok(match (owner, section.key(first), rest) {
            (Owner::Objective, key, _) if key.is_none_or(|key| key.name != "survive") => None,
            (Owner::Kind, Some(key), "") if key.name == "range" => {
                Some((key.name, Part::FarEnd, key.scale))
            }
            (_, Some(key), "") => Some((key.name, Part::Whole, key.scale)),
            (Owner::Kind, Some(key), tag) if key.name == "bonus" => {
                Some((key.name, Part::Tag(plain_name(tag)), Some(Scale::Whole)))
            }
            (Owner::Kind, Some(key), place) if key.name == "behaviour" => {
                self.condition(name, place)?
            }
            (Owner::Kind, None, "") => self.condition(name, word)?,
            _ => None,
        })
    }

    /// `enemy_within`, if one rule has that, or else `2.enemy_within` for that of the second rule.
    fn condition(&self, kind: &str, typed: &str) -> Result<Option<Meaning>, Error> {
        let (place, word) = typed.rsplit_once('.').unwrap_or(("", typed));
        let Some(key) = self.keys.rule.key(word).filter(|key| key.name != "do") else {
            return Ok(None);
        };
        let mut paths = Vec::new();
        if let Some(rules) = inherited(&self.tree, kind, "behaviour") {
            find_rules_with(key.name, rules, &mut Vec::new(), &mut paths);
        }
        let in_words = |path: &Vec<usize>| {
            path.iter().map(|it| (it + 1).to_string()).collect::<Vec<_>>().join(".")
        };
        let meant: Vec<_> =
            paths.iter().filter(|path| place.is_empty() || in_words(path) == place).collect();
        let choices =
            paths.iter().map(|it| format!("{kind}.behaviour.{}.{}", in_words(it), key.name));
        match meant[..] {
            [path] => Ok(Some(("behaviour", Part::Condition(path.clone(), key.name), key.scale))),
            _ if paths.is_empty() => {
                Err(Error::new(format!("no rule of `{kind}` has `{}`", key.name))
                    .help("write it in the kind's `behaviour` first"))
            }
            _ => Err(Error::new("say which rule")
                .help(format!("the choices are {}", listed(choices, 10)))),
        }
    }

    /// Those that have the name at the start of `typed`, and the rest. A name may have dots in it.
    fn split<'a>(&self, typed: &'a str) -> Result<(Vec<Named>, &'a str), Error> {
        let owners = self.owners();
        for (at, _) in typed.rmatch_indices('.') {
            let name = plain_name(&typed[..at]);
            let mut named: Vec<_> =
                owners.iter().filter(|it| plain_name(&it.1) == name).cloned().collect();
            named.dedup_by_key(|(owner, _)| *owner);
            if !named.is_empty() {
                return Ok((named, &typed[at + 1..]));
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
    fn owners(&self) -> Vec<Named> {
        let entries = |list| self.tree.get(list).map(Node::items).unwrap_or_default().iter();
        let groups = entries("units").filter_map(|group| group.get("name")?.name());
        let timed = entries("objectives").filter(|objective| objective.get("survive").is_some());
        let teams = timed.filter_map(|objective| objective.get("team")?.name());
        let kinds = self.kinds.kinds().iter().map(|kind| kind.name().to_owned());
        let terrains = TerrainKind::built_in().into_iter().map(|terrain| terrain.name);
        (groups.map(|name| (Owner::Group, name)))
            .chain(self.defined("kinds").chain(kinds).map(|name| (Owner::Kind, name)))
            .chain(self.defined("terrain").chain(terrains).map(|name| (Owner::Terrain, name)))
            .chain(teams.map(|name| (Owner::Objective, name)))
            .chain([(Owner::Board, "board".to_owned())])
            .collect()
    }

    fn defined(&self, table: &str) -> impl Iterator<Item = String> {
        let entries = self.tree.get(table).into_iter().flat_map(Node::entries);
        entries.map(|entry| entry.key.trim().to_owned())
    }
}

/// Adds to `found` the path of each rule in the list at `path` that has this `condition`.
fn find_rules_with(
    condition: &str,
    rules: &Node,
    path: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    for (index, rule) in rules.items().iter().enumerate() {
        path.push(index);
        found.extend(rule.get(condition).map(|_| path.clone()));
        if let Some(inner) = rule.get("do") {
            find_rules_with(condition, inner, path, found);
        }
        path.pop();
    }
}
