//! Reads scenarios from the disk and from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::scenario::{built_in, limits};
use crate::words::suggestion;
use crate::{Error, Files, InputFormat, Source};

#[derive(Debug)]
struct Disk;

impl Files for Disk {
    fn identify(&self, path: &Path) -> io::Result<PathBuf> {
        // Opening a pipe would wait for ever, so this is asked first.
        if path.metadata()?.is_file() {
            path.canonicalize()
        } else {
            Err(io::Error::other("it is not a regular file"))
        }
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        read_at_most(File::open(path)?, most)
    }
}

fn read_at_most(stream: impl Read, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Source {
    /// Reads a file, or a built-in scenario, or standard input for `-`.
    /// With no `format`, the file's extension decides, and the default is TOML.
    pub fn open(path: &Path, format: Option<InputFormat>) -> Result<Self, Error> {
        let format = format.unwrap_or(InputFormat::of(path));
        if path == Path::new("-") {
            // Where this name exists it leads to a redirected file, which -o must not overwrite.
            let source = read("standard input", Path::new("/dev/stdin"), io::stdin(), format)?;
            return Ok(source.with_files(Arc::new(Disk), ""));
        }
        let name = path.display().to_string();
        if let Some(scenario) = built_in::find(&name).filter(|_| !path.is_file()) {
            return Ok(Self::new(name, scenario.text, InputFormat::Toml));
        }
        let file = File::open(path).map_err(|error| {
            let is_bare_name = path.extension().is_none() && path.components().count() == 1;
            let help = (is_bare_name.then(|| suggestion(&name, built_in::names())))
                .or_else(|| built_in::help_for_file(path));
            Error::new(format!("cannot read {name}: {error}")).help_if_any(help)
        })?;
        let folder = path.parent().unwrap_or(path);
        Ok(read(&name, path, file, format)?.with_files(Arc::new(Disk), folder))
    }
}

fn read(name: &str, path: &Path, stream: impl Read, format: InputFormat) -> Result<Source, Error> {
    let most = limits::FILE_MIB << 20;
    let bytes = read_at_most(stream, most + 1)
        .map_err(|error| Error::new(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > most {
        let message = format!("{name} is larger than the limit of {} MiB", limits::FILE_MIB);
        return Err(Error::new(message).help(
            "one group with a `count` and an `area` can stand for many units, and a large map goes in a `map_file`",
        ));
    }
    Source::decode(name, path, &bytes, format)
}

impl ValueEnum for InputFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Toml, Self::Json, Self::Dump]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Toml => PossibleValue::new("toml").help("TOML"),
            Self::Json => PossibleValue::new("json").help("JSON of the same shape"),
            Self::Dump => PossibleValue::new("dump")
                .alias("txt")
                .help("A frame dump, as the course's visualizer prints it"),
        })
    }
}
