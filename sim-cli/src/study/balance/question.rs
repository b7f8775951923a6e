//! What `balance` was asked, and how it went about it.

use serde::Serialize;

use crate::scenario::Decimal;
use crate::study::EVEN;
use crate::study::trial::Seeds;

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    pub(crate) scenario: String,
    /// The key, such as `sniper.power`.
    pub(crate) tune: String,
    pub(crate) range: [Decimal; 2],
    pub(crate) team: String,
    /// A score, from 0 to 1.
    pub(crate) target: f64,
    #[serde(flatten)]
    pub(crate) seeds: Seeds,
}

impl Question {
    /// "an even score", or "a score of 70%".
    pub(crate) fn goal(&self) -> String {
        if self.target == EVEN {
            return "an even score".to_owned();
        }
        format!("a score of {}%", (self.target * 1e5).round() / 1e3)
    }
}
