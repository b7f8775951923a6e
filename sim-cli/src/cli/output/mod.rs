//! Where results go.

mod precious;
mod replace;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use same_file::Handle;

use crate::Error;
use crate::render::Out;
use precious::Precious;

const ANOTHER_NAME: &str = "give -o another name";

/// Lets `write` fill a buffered `stream`.
pub(crate) fn to_stream<T>(
    stream: &mut dyn Write,
    write: impl FnOnce(&mut Out<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut out = BufWriter::with_capacity(1 << 16, stream);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

/// Lets `write` fill the file at `path`, which changes only once everything has been written.
pub(crate) fn to_file<T>(
    path: &Path,
    inputs: &[&Path],
    write: impl FnOnce(&mut Out<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let cannot =
        |cause: &dyn Display| Error::new(format!("cannot write {}: {cause}", path.display()));
    let failed = |error: io::Error| cannot(&error);
    let is_input =
        |input: &&Path| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    if path.is_file() && inputs.iter().any(is_input) {
        return Err(cannot(&"it is the input file").help(ANOTHER_NAME));
    }
    if let Some(mut stream) = as_stream(path).map_err(failed)? {
        return to_stream(&mut stream, write).map_err(|error| error.writing_to(path));
    }
    let old = fs::metadata(path).ok();
    if old.is_none() && path.is_symlink() {
        return Err(cannot(&"it is a link that leads nowhere").help(ANOTHER_NAME));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(cannot(&"it is read-only").help(ANOTHER_NAME));
    }
    // Leave to rename files in a folder is not leave to write this one, so that is asked for.
    let old = old.map(|_| File::options().write(true).open(path)).transpose().map_err(failed)?;
    let holds_a_scenario = || {
        cannot(&"it holds a scenario").help(format!("{ANOTHER_NAME}, or delete that file first"))
    };
    let precious = Precious::at(path);
    if precious == Some(Precious::Scenario) {
        return Err(holds_a_scenario());
    }

    // Resolving links keeps a link a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    let folder = target.parent().unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(cannot(&format_args!("there is no folder {}", folder.display())));
    }
    // The long part goes to a file with no name, so that an interrupted run leaves nothing behind.
    let mut draft = tempfile::tempfile_in(folder).map_err(|error| cannot(&error.kind()))?;
    let result = to_stream(&mut draft, write).map_err(|error| error.writing_to(path))?;
    if let Some(precious) = precious
        && !precious.gives_way_to(&mut draft).map_err(failed)?
    {
        return Err(holds_a_scenario());
    }
    replace::replace(&target, old, draft).map_err(failed)?;
    Ok(result)
}

/// A device, a pipe or a file that the shell has opened must be written to, not replaced.
fn as_stream(path: &Path) -> io::Result<Option<Box<dyn Write>>> {
    if !path.exists() {
        return Ok(None);
    }
    if path.is_file() {
        let file = Handle::from_path(path).ok();
        if file.is_some() && file == Handle::stdout().ok() {
            return Ok(Some(Box::new(io::stdout())));
        }
        if file.is_some() && file == Handle::stderr().ok() {
            return Ok(Some(Box::new(io::stderr())));
        }
        if !path.starts_with("/dev/fd") && !path.starts_with("/proc") {
            return Ok(None);
        }
    }
    // A folder fails here.
    Ok(Some(Box::new(File::options().append(true).open(path)?)))
}

/// Writes `value` as indented JSON, with a newline at the end.
pub(crate) fn write_json(out: &mut Out<'_>, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
