//! How fast a battle is played.

use std::time::Duration;

const FASTEST: u32 = 1024;
/// Past this, frames are skipped instead of drawn sooner.
const MOST_DRAWINGS_A_SECOND: u32 = 32;

/// Frames a second.
#[derive(Clone, Copy, Debug, derive_more::Display)]
pub(super) struct Speed(u32);

impl Speed {
    pub(super) const NORMAL: Self = Self(4);

    pub(super) fn faster(self) -> Self {
        Self((self.0 * 2).min(FASTEST))
    }

    pub(super) fn slower(self) -> Self {
        Self((self.0 / 2).max(1))
    }

    /// The frames from one drawing to the next.
    pub(super) fn stride(self) -> u32 {
        self.0.div_ceil(MOST_DRAWINGS_A_SECOND)
    }

    /// The time from one drawing to the next.
    pub(super) fn pause(self) -> Duration {
        Duration::from_secs(self.stride().into()) / self.0
    }
}
