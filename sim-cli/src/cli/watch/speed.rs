//! How fast a battle is played.

use std::time::Duration;

/// In frames a second. With one frame to a second of battle, real time would be too slow to watch.
const CLASSIC: u32 = 4;
const FASTEST: u32 = 1024;
/// Past this, frames are skipped instead of drawn sooner.
const MOST_DRAWINGS_A_SECOND: u32 = 32;

/// It prints as frames a second.
#[derive(Clone, Copy, Debug, derive_more::Display)]
#[display("{}", self.rate())]
pub(super) struct Speed {
    normal: u32,
    /// Below 0 for halvings.
    doublings: i32,
}

impl Speed {
    /// Real time, for a battle that keeps time.
    pub(super) fn normal(frames_per_second: u8) -> Self {
        let normal = if frames_per_second > 1 { frames_per_second.into() } else { CLASSIC };
        Self { normal, doublings: 0 }
    }

    /// As much faster or slower than normal as `other` is.
    pub(super) const fn like(self, other: Self) -> Self {
        Self { doublings: other.doublings, ..self }
    }

    pub(super) fn faster(self) -> Self {
        Self { doublings: self.doublings + i32::from(self.rate() < FASTEST), ..self }
    }

    pub(super) fn slower(self) -> Self {
        Self { doublings: self.doublings - i32::from(self.rate() > 1), ..self }
    }

    fn rate(self) -> u32 {
        ((f64::from(self.normal) * 2_f64.powi(self.doublings)) as u32).clamp(1, FASTEST)
    }

    /// The frames from one drawing to the next.
    pub(super) fn stride(self) -> u32 {
        self.rate().div_ceil(MOST_DRAWINGS_A_SECOND)
    }

    /// The time from one drawing to the next.
    pub(super) fn pause(self) -> Duration {
        Duration::from_secs(self.stride().into()) / self.rate()
    }
}
