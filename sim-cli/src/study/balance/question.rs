//! What `balance` was asked, and how it went about it.

use serde::Serialize;

use crate::scenario::Decimal;
use crate::study::{Batch, EVEN};
use crate::words::counted;

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub(crate) scenario: String,
    /// The key, such as `sniper.power`.
    pub(crate) tune: String,
    pub(crate) range: [Decimal; 2],
    pub(crate) team: String,
    /// A score, from 0 to 1.
    pub(crate) target: f64,
    /// The first of the search's seeds.
    pub(crate) seed: u64,
    /// The first of the seeds on which answers are measured.
    pub(crate) fresh_seed: u64,
    pub(crate) fresh_battles: u64,
    pub(crate) max_frames: u64,
}

impl Question {
    /// "an even score", or "a score of 70%".
    pub(crate) fn goal(&self) -> String {
        if self.target == EVEN {
            return "an even score".to_owned();
        }
        format!("a score of {}%", (self.target * 1e5).round() / 1e3)
    }

    /// How answers were come by, in this many `battles`.
    pub(crate) fn method(&self, battles: u64) -> String {
        let fresh = Batch {
            seed: self.fresh_seed,
            battles: self.fresh_battles,
            max_frames: self.max_frames,
        };
        format!(
            "{} in all. Answers are measured on {}, which the search never saw. Brackets hold 95% intervals.",
            counted(battles, "battle"),
            fresh.seeds_in_words()
        )
    }
}
