//! The saved form of the statistics. Every later release must still read what this one writes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::statistics::{Records, Statistics};

const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "saved strategy statistics")]
pub(super) struct Saved {
    /// First, so that a newer file is refused for its version before its shape can confuse.
    format_version: KnownVersion,
    overall: Records,
    opponents: BTreeMap<String, Records>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
struct KnownVersion;

impl TryFrom<u64> for KnownVersion {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        match version {
            0 => Err("there is no format version 0 of strategy statistics".to_owned()),
            FORMAT_VERSION => Ok(Self),
            _ => Err(format!(
                "these strategy statistics were saved by a newer release, in format version \
                 {version}; this release reads up to version {FORMAT_VERSION}"
            )),
        }
    }
}

impl From<KnownVersion> for u64 {
    fn from(_: KnownVersion) -> Self {
        FORMAT_VERSION
    }
}

impl From<Statistics> for Saved {
    fn from(Statistics { overall, opponents }: Statistics) -> Self {
        Self { format_version: KnownVersion, overall, opponents }
    }
}

impl From<Saved> for Statistics {
    fn from(Saved { overall, opponents, .. }: Saved) -> Self {
        Self { overall, opponents }
    }
}
