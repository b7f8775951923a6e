//! A scenario that has been parsed, and can still be changed.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use sim_units::Registry;

use super::input::{InputFormat, Node, Problem, Source, Sources};
use super::keys::Keys;
use super::named_file::NamedFile;
use super::{Scenario, dump, include, limits, read};
use crate::Error;

/// One tree for a file and all that it includes, and those files, to point into.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(super) tree: Node,
    pub(super) sources: Sources,
    /// Where among the sources the text of its `map_file` lies.
    map_file: Option<Range<usize>>,
    pub(super) keys: Arc<Keys>,
    /// The kinds that it can use without defining them.
    pub(super) kinds: Registry,
}

impl Scenario {
    /// Reads a scenario that may use the given `kinds`, and those it defines itself.
    pub fn read(source: &Source, kinds: &Registry) -> Result<Self, Error> {
        Draft::read(source, kinds)?.scenario()
    }
}

impl Source {
    /// Its own file, and any that it names.
    pub(crate) fn files(&self, kinds: &Registry) -> Vec<PathBuf> {
        let draft = (self.format() != InputFormat::Dump).then(|| Draft::read(self, kinds).ok());
        draft.flatten().map_or_else(|| Sources::new(self.clone()), |draft| draft.sources).paths()
    }
}

/// Reads a file for its kinds and rules. It may have no units.
pub(crate) fn read_unchecked(source: &Source, kinds: &Registry) -> Result<Scenario, Error> {
    let draft = Draft::read(source, kinds)?;
    draft.unchecked(&draft.tree).map_err(|problem| draft.sources.error(problem))
}

impl Draft {
    pub(crate) fn read(source: &Source, kinds: &Registry) -> Result<Self, Error> {
        let tree = match source.format() {
            InputFormat::Toml | InputFormat::Json => Sources::new(source.clone()).parse_last()?,
            InputFormat::Dump => {
                dump::tree(source.text(), kinds).map_err(|problem| source.error(problem))?
            }
        };
        let mut draft = Self::of_tree(source, tree, kinds);
        include::lay_under(&mut draft.tree, &mut draft.sources, &draft.keys)?;
        draft.map_file = draft.read_map_file()?.map(|map| draft.sources.add(map));
        Ok(draft)
    }

    fn read_map_file(&self) -> Result<Option<Source>, Error> {
        let mention = self.tree.get("board").and_then(|board| board.get("map_file"));
        let Some(mention) = mention.filter(|it| it.text().is_some()) else { return Ok(None) };
        let file = NamedFile::find(mention, &self.sources).map_err(|it| self.sources.error(it))?;
        let limit = format!("{} MiB for a map", limits::MAP_MIB);
        file.read(limits::MAP_MIB << 20, &limit, &self.sources).map(Some)
    }

    /// The draft of a `tree` that names no other file, and whose spans lie in `source`.
    pub(crate) fn of_tree(source: &Source, tree: Node, kinds: &Registry) -> Self {
        let is_dump = source.format() == InputFormat::Dump;
        let keys = Keys::new(kinds, if is_dump { limits::HP_IN_A_DUMP } else { limits::POINTS });
        Self {
            tree,
            sources: Sources::new(source.clone()),
            map_file: None,
            keys: keys.into(),
            kinds: kinds.clone(),
        }
    }

    pub(crate) fn scenario(&self) -> Result<Scenario, Error> {
        self.checked(&self.tree).map_err(|problem| self.sources.error(problem))
    }

    /// The scenario of a `tree`, which is this draft's or a changed copy of it.
    pub(super) fn checked(&self, tree: &Node) -> Result<Scenario, Problem> {
        self.unchecked(tree)?.checked()
    }

    fn unchecked(&self, tree: &Node) -> Result<Scenario, Problem> {
        read::read(self.keys.read(tree)?, tree, &self.sources, self.map_file.as_ref(), &self.kinds)
    }
}
