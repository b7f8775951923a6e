//! The last step of `-o`: a finished draft takes the place of the old file.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// Gives `target` the contents of `draft`. `old` is the file that is there now, open for writing.
pub(super) fn replace(target: &Path, old: Option<File>, mut draft: File) -> io::Result<()> {
    uninterrupted(|| {
        let folder = target.parent().unwrap_or(Path::new("."));
        let mut new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            let metadata = old.metadata()?;
            if !can_pass_for(new.as_file(), &metadata) {
                return overwrite(old, draft);
            }
            new.as_file().set_permissions(metadata.permissions())?;
        }
        draft.rewind()?;
        io::copy(&mut draft, new.as_file_mut())?;
        new.as_file().sync_all()?;
        new.persist(target).map(drop).map_err(|failure| failure.error)
    })
}

/// Whether `new` could be given the old file's owner, and the old file has no other name.
#[cfg(unix)]
fn can_pass_for(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_pass_for(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes the part that needs new room first, so that a full disk leaves `old` as it was.
fn overwrite(mut old: File, mut draft: File) -> io::Result<()> {
    let old_length = old.seek(SeekFrom::End(0))?;
    draft.seek(SeekFrom::Start(old_length))?;
    if let Err(error) = io::copy(&mut draft, &mut old) {
        old.set_len(old_length)?;
        return Err(error);
    }
    draft.rewind()?;
    old.rewind()?;
    io::copy(&mut (&draft).take(old_length), &mut old)?;
    old.set_len(draft.metadata()?.len())?;
    old.sync_all()
}

/// A process has one set of signal handlers, so they are installed once and taken in turns.
static GATE: Mutex<Option<Gate>> = Mutex::new(None);

/// Lets signals to stop through while it is open, and otherwise holds the last one back.
struct Gate {
    open: Arc<AtomicBool>,
    held: Arc<AtomicUsize>,
}

impl Gate {
    fn install() -> io::Result<Self> {
        let gate = Self { open: Arc::new(AtomicBool::new(true)), held: Arc::default() };
        for &signal in TERM_SIGNALS {
            flag::register_usize(signal, Arc::clone(&gate.held), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&gate.open))?;
        }
        Ok(gate)
    }
}

/// Makes Ctrl-C wait until `work` is done, so that it leaves no file half made.
fn uninterrupted(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let mut installed = GATE.lock().unwrap_or_else(PoisonError::into_inner);
    let gate = match &mut *installed {
        Some(gate) => gate,
        none => none.insert(Gate::install()?),
    };
    gate.open.store(false, Ordering::SeqCst);
    let result = work();
    gate.open.store(true, Ordering::SeqCst);
    match gate.held.swap(0, Ordering::SeqCst) {
        0 => result,
        signal => low_level::emulate_default_handler(signal as i32),
    }
}
