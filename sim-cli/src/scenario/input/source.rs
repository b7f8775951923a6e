//! The text of a scenario, and where it came from.

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Problem;
use crate::Error;

/// The ways a scenario can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    /// TOML
    Toml,
    /// JSON of the same shape
    Json,
    /// A frame dump, as the course's visualizer prints it
    Dump,
}

impl InputFormat {
    /// The format that a file's extension names, or else TOML.
    pub(crate) fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Self::Json,
            Some("txt" | "dump") => Self::Dump,
            _ => Self::Toml,
        }
    }
}

/// A way to read the files that a scenario names in `include` and `map_file`.
pub trait Files: Debug + Send + Sync {
    /// The one true name of the file at `path`, by which a loop of includes is found.
    /// It is an error if there is no such file.
    fn identify(&self, path: &Path) -> io::Result<PathBuf>;

    /// The file's bytes. It need read no more than `most` of them.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;
}

/// The text of a scenario or a dump.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: Arc<str>,
    /// In bytes, as it was saved.
    size: u64,
    format: InputFormat,
    path: Option<PathBuf>,
    /// How to read the files that it names, and the folder that their paths start from.
    neighbours: Option<(Arc<dyn Files>, PathBuf)>,
}

impl Source {
    /// Text that is already in memory. Errors call it `name`. It can include the built-in
    /// scenarios, and no file until it is given [a way to read one](Self::with_files).
    pub fn new(name: impl Into<String>, text: impl Into<String>, format: InputFormat) -> Self {
        let text: Arc<str> = text.into().into();
        let size = text.len() as u64;
        Self { name: name.into(), text, size, format, path: None, neighbours: None }
    }

    /// The same text, whose `include` and `map_file` are read from `files`, by paths from `folder`.
    #[must_use]
    pub fn with_files(self, files: Arc<dyn Files>, folder: impl Into<PathBuf>) -> Self {
        Self { neighbours: Some((files, folder.into())), ..self }
    }

    /// The `bytes` of the file at `path` as text.
    pub(crate) fn decode(
        name: &str,
        path: &Path,
        bytes: &[u8],
        format: InputFormat,
    ) -> Result<Self, Error> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let (size, path) = (bytes.len() as u64, Some(path.to_owned()));
        let source =
            Self { name: name.to_owned(), text: text.into(), size, format, path, neighbours: None };
        // The words around a dump's blocks are never read, so their encoding is no concern.
        if format != InputFormat::Dump && (malformed || source.text.contains('\0')) {
            let at = source.text.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0);
            let problem = Problem::at(at..at, "this is not UTF-8 text");
            return Err(source.error(problem.help("save the file as UTF-8")));
        }
        Ok(source)
    }

    /// The text itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) const fn size(&self) -> u64 {
        self.size
    }

    pub(crate) const fn format(&self) -> InputFormat {
        self.format
    }

    /// The file's name without its folder and extension.
    pub(crate) fn title(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file that was read, if one was.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Where the file is that this one calls `name`, and how to read it.
    pub(crate) fn neighbour(&self, name: &str) -> Option<(&Arc<dyn Files>, PathBuf)> {
        let (files, folder) = self.neighbours.as_ref()?;
        // A scenario that was written on Windows is the same scenario everywhere.
        Some((files, folder.join(name.replace('\\', "/"))))
    }

    pub(crate) fn error(&self, problem: Problem) -> Error {
        match problem.span.clone() {
            Some(span) => Error::from(problem).at(&self.name, &self.text, &span),
            None => Error::from(problem).context(&self.name),
        }
    }
}
