//! The text of a scenario, and where it came from.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use sim_units::Registry;

use super::{Node, Problem};
use crate::Error;
use crate::scenario::{built_in, dump, limits};
use crate::words::suggestion;

/// The ways a scenario can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// TOML
    Toml,
    /// JSON of the same shape
    Json,
    /// A frame dump, as the course's visualizer prints it
    #[value(alias = "txt")]
    Dump,
}

/// The text of a scenario or a dump.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    format: InputFormat,
    path: Option<PathBuf>,
}

impl Source {
    /// Text that is already in memory. Errors call it `name`.
    pub fn new(name: impl Into<String>, text: impl Into<String>, format: InputFormat) -> Self {
        Self { name: name.into(), text: text.into(), format, path: None }
    }

    /// Reads a file, or a built-in scenario, or standard input for `-`.
    /// With no `format`, the file's extension decides, and the default is TOML.
    pub fn open(path: &Path, format: Option<InputFormat>) -> Result<Self, Error> {
        if path == "-" as &str {
            // Where this name exists it leads to a redirected file, which -o must not overwrite.
            let source =
                Self::read("standard input", io::stdin(), format.unwrap_or(InputFormat::Toml))?;
            return Ok(Self { path: Some("/dev/stdin".into()), ..source });
        }
        let name = path.display().to_string();
        if let Some(scenario) = built_in::find(&name).filter(|_| !path.is_file()) {
            return Ok(Self::new(name, scenario.text, InputFormat::Toml));
        }
        let file = File::open(path).map_err(|error| {
            let is_bare_name = path.extension().is_none() && path.components().count() == 1;
            let meant = path.file_stem().and_then(|stem| built_in::find(stem.to_str()?));
            let help = (is_bare_name.then(|| suggestion(&name, built_in::names())))
                .or(meant.map(|it| format!("the built-in scenario is just `{}`", it.name)));
            Error::new(format!("cannot read {name}: {error}")).help_if_any(help)
        })?;
        let by_extension =
            path.extension().and_then(|it| clap::ValueEnum::from_str(it.to_str()?, true).ok());
        let source = Self::read(&name, file, format.or(by_extension).unwrap_or(InputFormat::Toml))?;
        Ok(Self { path: Some(path.to_owned()), ..source })
    }

    fn read(name: &str, stream: impl Read, format: InputFormat) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        (stream.take(limits::FILE_MIB * 1024 * 1024 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::new(format!("cannot read {name}: {error}")))?;
        if bytes.len() as u64 > limits::FILE_MIB * 1024 * 1024 {
            return Err(Error::new(format!(
                "{name} is larger than the limit of {} MiB",
                limits::FILE_MIB
            ))
            .help("one group with a `count` and an `area` can stand for many units"));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let source = Self::new(name, text, format);
        // The words around a dump's blocks are never read, so their encoding is no concern.
        let fault = source.text.find(['\0', char::REPLACEMENT_CHARACTER]);
        match fault
            .filter(|_| format != InputFormat::Dump && (malformed || source.text.contains('\0')))
        {
            Some(at) => Err(source.error(
                Problem::at(at..at, "this is not UTF-8 text").help("save the file as UTF-8"),
            )),
            None => Ok(source),
        }
    }

    /// The text itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file's name without its folder and extension.
    pub(crate) fn title(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file that was read, if one was.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The scenario as a tree, whatever its format. A dump needs the `kinds` for their symbols.
    pub(crate) fn tree(&self, kinds: &Registry) -> Result<Node, Error> {
        let tree = match self.format {
            InputFormat::Toml => super::toml::parse(&self.text).map_err(|it| self.mistaken(it)),
            InputFormat::Json => super::json::parse(&self.text).map_err(|it| self.mistaken(it)),
            InputFormat::Dump => dump::parse(&self.text).and_then(|dump| dump.scenario(kinds)),
        };
        tree.map_err(|problem| self.error(problem))
    }

    /// Gives a syntax error better help, if the text as a whole is not what it was taken for.
    fn mistaken(&self, problem: Problem) -> Problem {
        let text = self.text.trim_start();
        let help = match self.format {
            _ if text.contains("Frame: 0") => "for a frame dump, give --input-format dump",
            _ if text.starts_with("```") => "take away the ``` lines around it",
            InputFormat::Toml if text.starts_with('{') => "for JSON, give --input-format json",
            InputFormat::Json if text.contains("[[units]]") => "for TOML, give --input-format toml",
            InputFormat::Toml if text.contains('\r') && !text.contains('\n') => {
                "its lines end in CR alone; save it with LF or CRLF"
            }
            _ => return problem,
        };
        problem.help(help)
    }

    pub(crate) fn error(&self, problem: Problem) -> Error {
        match problem.span.clone() {
            Some(span) => Error::from(problem).at(&self.name, &self.text, &span),
            None => Error::from(problem).context(&self.name),
        }
    }
}

/// Where `part`, which is a slice of `text`, lies in it.
pub(crate) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
