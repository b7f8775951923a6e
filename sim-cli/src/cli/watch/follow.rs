//! Reads a scenario again whenever one of its files is saved.
//!
//! It looks at the files by name, several times a second. That works on any file system, and with
//! editors that save by putting a new file in the place of the old.

use std::fs;
use std::path::PathBuf;

use crate::{Error, Scenario};

/// A broken scenario may need a file that the last good one did not, and there is no telling which.
/// So it is read again after this many looks, whatever has changed.
const LOOKS_BETWEEN_RETRIES: u32 = 10;

/// When a file was saved and its length, or `None` if there is no such file.
#[expect(clippy::disallowed_types, reason = "it decides when a file is read, not what is in it")]
type Stamp = Option<(std::time::SystemTime, u64)>;

/// Reads the scenario as it is now.
pub(super) type Load<'a> = dyn Fn() -> Result<Scenario, Error> + 'a;

pub(super) struct Follower<'a> {
    load: &'a Load<'a>,
    files: Vec<PathBuf>,
    /// The files at the last look.
    stamps: Vec<Stamp>,
    /// Unless the files change again, they are read after this many more looks.
    countdown: Option<u32>,
}

impl<'a> Follower<'a> {
    pub(super) fn new(files: &[PathBuf], load: &'a Load<'a>) -> Self {
        Self { load, stamps: stamps(files), files: files.to_vec(), countdown: None }
    }

    /// What the files hold now, if there is news. A change must last from one look to the next,
    /// so that a file is not read while it is half written.
    pub(super) fn look(&mut self) -> Option<Result<Scenario, Error>> {
        let now = stamps(&self.files);
        if now != self.stamps {
            (self.stamps, self.countdown) = (now, Some(0));
            return None;
        }
        let countdown = self.countdown?;
        self.countdown = countdown.checked_sub(1);
        (countdown == 0).then(|| self.read())
    }

    fn read(&mut self) -> Result<Scenario, Error> {
        let scenario =
            (self.load)().inspect_err(|_| self.countdown = Some(LOOKS_BETWEEN_RETRIES))?;
        if scenario.files() != self.files {
            *self = Self::new(scenario.files(), self.load);
        }
        Ok(scenario)
    }
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file| {
        let metadata = fs::metadata(file).ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect()
}
