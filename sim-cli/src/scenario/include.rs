//! `include`: lays the kinds, terrain and time of other files under a file's own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use sim_units::plain_name;

use super::input::{Entry, Node, Problem, Sources};
use super::keys::Keys;
use super::limits;
use super::named_file::NamedFile;
use crate::Error;
use crate::words::thousands;

/// What a file has to lend, by the table that it stands in (if any) and its plain name.
type Definitions = BTreeMap<(Option<&'static str>, String), Rc<Entry>>;

/// Adds to `tree` what the files that it includes define, and adds those files to `sources`.
pub(super) fn lay_under(tree: &mut Node, sources: &mut Sources, keys: &Keys) -> Result<(), Error> {
    if tree.get("include").is_none() {
        return Ok(());
    }
    let first = sources.first();
    let open = vec![(NamedFile::identity_of(first), first.name().to_owned())];
    let mut includer = Includer { sources, keys, open, finished: BTreeMap::new(), count: 0 };
    let definitions = includer.definitions(tree)?;
    for table in TABLES {
        tree.remove(table);
    }
    for ((table, _), entry) in definitions {
        let entry = Rc::unwrap_or_clone(entry);
        match table {
            None => tree.set(entry),
            Some(table) => tree.table_mut(table).into_iter().for_each(|it| it.push(entry.clone())),
        }
    }
    Ok(())
}

const TABLES: [&str; 2] = ["kinds", "terrain"];

struct Includer<'a> {
    sources: &'a mut Sources,
    keys: &'a Keys,
    /// The identity and name of the file being read, and before it of those that led to it.
    open: Vec<(PathBuf, String)>,
    /// A file that is reached in two ways is read once.
    finished: BTreeMap<PathBuf, Rc<Definitions>>,
    count: usize,
}

impl Includer<'_> {
    /// A file's own definitions, over those of the files that it includes.
    fn definitions(&mut self, tree: &Node) -> Result<Definitions, Error> {
        self.keys.read(tree).map_err(|problem| self.sources.error(problem))?;
        let own = own_definitions(tree);
        let mut all = Definitions::new();
        for mention in tree.get("include").map(Node::items).unwrap_or_default() {
            for (name, entry) in self.include(mention)?.iter() {
                let earlier = all.entry(name.clone()).or_insert_with(|| Rc::clone(entry));
                let agree =
                    Rc::ptr_eq(earlier, entry) || earlier.node.says_the_same_as(&entry.node);
                let is_settled = || own.get(name).is_some_and(|own| !changes_another(name.0, own));
                if !agree && !is_settled() {
                    return Err(self.conflict(earlier, entry));
                }
            }
        }
        for (name, entry) in own {
            let entry = match all.get(&name) {
                Some(below) if changes_another(name.0, &entry) => self.over(name.0, &entry, below),
                _ => entry,
            };
            all.insert(name, entry);
        }
        Ok(all)
    }

    fn include(&mut self, mention: &Node) -> Result<Rc<Definitions>, Error> {
        self.count += 1;
        let file = NamedFile::find_include(mention, self.sources)?;
        if let Some(problem) = self.refusal(&file, mention) {
            return Err(self.sources.error(problem));
        }
        if let Some(definitions) = self.finished.get(&file.identity) {
            return Ok(Rc::clone(definitions));
        }
        let room = (limits::FILE_MIB << 20).saturating_sub(self.sources.bytes());
        let limit = format!("{} MiB for a scenario and all that it includes", limits::FILE_MIB);
        let source = file.read(room, &limit, self.sources)?;
        self.sources.add(source);
        self.open.push((file.identity.clone(), file.name));
        let tree = self.sources.parse_last()?;
        let definitions = Rc::new(self.definitions(&tree)?);
        self.open.pop();
        self.finished.insert(file.identity, Rc::clone(&definitions));
        Ok(definitions)
    }

    fn refusal(&self, file: &NamedFile<'_>, mention: &Node) -> Option<Problem> {
        if let Some(start) = self.open.iter().position(|(open, _)| *open == file.identity) {
            let names = self.open[start..].iter().map(|(_, name)| name.as_str());
            let cycle = names.chain([file.name.as_str()]).collect::<Vec<_>>().join(" -> ");
            let problem = mention.problem(format!("these includes form a cycle: {cycle}"));
            return Some(problem.help("move what they share to a file that includes none of them"));
        }
        let limit = if self.count > limits::INCLUDES {
            format!("{} includes in all", thousands(limits::INCLUDES))
        } else if self.open.len() > limits::INCLUDE_DEPTH {
            format!("{} includes within one another", limits::INCLUDE_DEPTH)
        } else {
            return None;
        };
        Some(mention.problem(format!("this is past the limit of {limit}")).help("join some files"))
    }

    fn conflict(&self, earlier: &Entry, later: &Entry) -> Error {
        let file = |entry: &Entry| self.sources.holding(&entry.node).name();
        let (name, first, second) = (&later.key, file(earlier), file(later));
        let problem =
            later.node.problem(format!("{first} and {second} define `{name}` differently"));
        let help = "rename one, or settle it by defining it in the file that includes both";
        self.sources.error(problem.help(help))
    }

    /// The table `below`, with the keys that `entry` changes.
    fn over(&self, table: Option<&str>, entry: &Entry, below: &Entry) -> Rc<Entry> {
        let section = if table == Some("terrain") { &self.keys.terrain } else { &self.keys.kind };
        let mut node = Node { span: entry.node.span.clone(), ..below.node.clone() };
        for change in entry.node.entries().filter(|change| !change.is("base")) {
            section.set(&mut node, change.clone());
        }
        Rc::new(Entry { key: entry.key.clone(), node })
    }
}

fn own_definitions(tree: &Node) -> Definitions {
    let in_table = |table| {
        let entries = tree.get(table).into_iter().flat_map(Node::entries);
        entries.map(move |entry| (Some(table), entry))
    };
    let time = tree.entries().filter(|entry| entry.is("frames_per_second")).map(|it| (None, it));
    (TABLES.into_iter().flat_map(in_table).chain(time))
        .map(|(table, entry)| ((table, plain_name(&entry.key)), Rc::new(entry.clone())))
        .collect()
}

/// Whether it changes the one of its name, as a terrain does, and a kind that is its own `base`.
/// Otherwise it replaces it.
fn changes_another(table: Option<&str>, entry: &Entry) -> bool {
    let base = entry.node.get("base").and_then(Node::text);
    table == Some("terrain") || base.is_some_and(|base| entry.is(base))
}
