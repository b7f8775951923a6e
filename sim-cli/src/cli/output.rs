//! Where results go.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use crate::Error;
use crate::render::Out;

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
    let cannot = |cause: &dyn std::fmt::Display| {
        Error::new(format!("cannot write {}: {cause}", path.display()))
    };
    let failed = |error: io::Error| cannot(&error);
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must be written to, not replaced. A folder fails here.
        let mut device = File::create(path).map_err(failed)?;
        return to_stream(&mut device, write).map_err(|error| error.writing_to(path));
    }
    if old.is_none() && path.is_symlink() {
        return Err(cannot(&"it is a link that leads nowhere").help("give -o another name"));
    }
    // Resolving links keeps a link a link, and finds an input under another name.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).map_err(failed)?;
    if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
        return Err(cannot(&"it is the input file").help("give -o another name"));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(cannot(&"it is read-only").help("give -o another name"));
    }

    // The long part goes to a file with no name, so that an interrupted run leaves nothing behind.
    let folder = target.parent().unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(cannot(&format_args!("there is no folder {}", folder.display())));
    }
    let mut draft = tempfile::tempfile_in(folder).map_err(|error| cannot(&error.kind()))?;
    let result = to_stream(&mut draft, write).map_err(|error| error.writing_to(path))?;
    let mut replace = || {
        let mut finished =
            tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.rewind()?;
        io::copy(&mut draft, finished.as_file_mut())?;
        if let Some(old) = &old {
            finished.as_file().set_permissions(old.permissions())?;
        }
        finished.as_file().sync_all()?;
        finished.persist(&target).map_err(|failure| failure.error)
    };
    replace().map_err(failed)?;
    Ok(result)
}

/// Writes `value` as indented JSON, with a newline at the end.
pub(crate) fn write_json(out: &mut Out<'_>, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
