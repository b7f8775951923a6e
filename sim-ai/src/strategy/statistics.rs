//! Everything a manager has learned.

use std::collections::BTreeMap;

use super::Record;

/// Records by the name of their strategy.
pub(super) type Records = BTreeMap<String, Record>;

/// Each strategy's [`Record`] over all its rounds, and against each opponent that was named.
///
/// Records go by name, so those of a strategy that your game does not have today are kept for the
/// day it does.
///
/// With the `serde` feature it can be saved and loaded. The saved form carries a format version,
/// and loading refuses a newer version, or a field that it would have to drop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "super::saved::Saved", into = "super::saved::Saved"))]
pub struct Statistics {
    pub(super) overall: Records,
    pub(super) opponents: BTreeMap<String, Records>,
}

impl Statistics {
    /// The record of `strategy` against `opponent`, or overall for `None`. It is all zeros if there
    /// has been no such round.
    pub fn record(&self, strategy: &str, opponent: Option<&str>) -> Record {
        self.against(opponent).and_then(|all| all.get(strategy)).copied().unwrap_or_default()
    }

    /// Every record against `opponent`, or overall for `None`, in order of the strategies' names.
    pub fn records(&self, opponent: Option<&str>) -> impl Iterator<Item = (&str, Record)> {
        self.against(opponent).into_iter().flatten().map(|(name, &record)| (name.as_str(), record))
    }

    /// The opponents on record, in order of name.
    pub fn opponents(&self) -> impl Iterator<Item = &str> {
        self.opponents.keys().map(String::as_str)
    }

    /// Adds `more` to the overall record of `strategy`, and to its record against `opponent`.
    pub fn add(&mut self, strategy: &str, opponent: Option<&str>, more: Record) {
        self.overall.entry(strategy.to_owned()).or_default().add(more);
        if let Some(opponent) = opponent {
            let records = self.opponents.entry(opponent.to_owned()).or_default();
            records.entry(strategy.to_owned()).or_default().add(more);
        }
    }

    fn against(&self, opponent: Option<&str>) -> Option<&Records> {
        opponent.map_or(Some(&self.overall), |opponent| self.opponents.get(opponent))
    }
}
