//! A file that a scenario names, in `include` or `map_file`.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in::{self, BuiltIn};
use super::input::{Files, InputFormat, Node, Problem, Source, Sources};
use crate::Error;
use crate::words::suggestion;

/// It has been found, and not yet read.
pub(super) struct NamedFile<'a> {
    /// For errors.
    pub(super) name: String,
    /// The same, by whatever path it is reached.
    pub(super) identity: PathBuf,
    origin: Origin,
    /// The text that names it.
    mention: &'a Node,
}

enum Origin {
    File(Arc<dyn Files>, PathBuf),
    BuiltIn(&'static BuiltIn),
}

impl<'a> NamedFile<'a> {
    /// The file that `mention` names, by a path from the file in which it stands.
    pub(super) fn find(mention: &'a Node, sources: &Sources) -> Result<Self, Problem> {
        let written = mention.text().unwrap_or_default().trim();
        let (files, path) = sources.holding(mention).neighbour(written).ok_or_else(|| {
            unreadable(mention, written, "this scenario was given no way to read files")
        })?;
        let name = path.display().to_string();
        let identity = files.identify(&path).map_err(|error| {
            unreadable(mention, &name, error).help("a path starts from the file that names it")
        })?;
        Ok(Self { name, identity, origin: Origin::File(Arc::clone(files), path), mention })
    }

    /// The same, or else the built-in scenario of that name.
    pub(super) fn find_include(mention: &'a Node, sources: &Sources) -> Result<Self, Error> {
        let written = mention.text().unwrap_or_default().trim();
        Self::find(mention, sources).or_else(|problem| match built_in::find(written) {
            Some(scenario) => Ok(Self {
                name: scenario.name.to_owned(),
                identity: scenario.name.into(),
                origin: Origin::BuiltIn(scenario),
                mention,
            }),
            None if !written.contains(['.', '/', '\\']) => {
                let nearest = suggestion(written, built_in::names());
                Err(sources.error(problem.help(format!("of the built-in scenarios, {nearest}"))))
            }
            None => Err(sources.error(match built_in::help_for_file(Path::new(written)) {
                Some(help) => problem.help(help),
                None => problem,
            })),
        })
    }

    /// The identity of a file that has been read. Text from memory has an empty one.
    pub(super) fn identity_of(source: &Source) -> PathBuf {
        let on_disk = source.path().zip(source.neighbour(""));
        on_disk.and_then(|(path, (files, _))| files.identify(path).ok()).unwrap_or_default()
    }

    /// Its text, unless that is more than `most` bytes, which is past this `limit`.
    pub(super) fn read(&self, most: u64, limit: &str, sources: &Sources) -> Result<Source, Error> {
        let (files, path) = match &self.origin {
            Origin::File(files, path) => (files, path),
            Origin::BuiltIn(it) => return Ok(Source::new(it.name, it.text, InputFormat::Toml)),
        };
        let refuse =
            |cause: &dyn Display| sources.error(unreadable(self.mention, &self.name, cause));
        let bytes = files.read(path, most + 1).map_err(|error| refuse(&error))?;
        if bytes.len() as u64 > most {
            return Err(refuse(&format!("it is past the limit of {limit}")));
        }
        // A dump has nothing to lend, so a .txt file is taken for TOML.
        let is_json = InputFormat::of(path) == InputFormat::Json;
        let format = if is_json { InputFormat::Json } else { InputFormat::Toml };
        let source = Source::decode(&self.name, path, &bytes, format)?;
        // A save that failed leaves one, and the battle would be played without it.
        if source.text().trim().is_empty() {
            return Err(refuse(&"it is empty"));
        }
        Ok(source.with_files(Arc::clone(files), path.parent().unwrap_or(path)))
    }
}

fn unreadable(mention: &Node, name: &str, cause: impl Display) -> Problem {
    mention.problem(format!("cannot read {name}: {cause}"))
}
