//! What a batch found of one kind, or of one team.

use serde::{Serialize, Serializer};

use crate::study::Estimate;
use crate::study::counts::Counts;
use crate::study::intervals::Ratio;

/// What the units of one kind did, summed over the battles.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct KindRow {
    /// The kind's name.
    pub kind: String,
    /// How many took part.
    pub spawned: u64,
    /// How many were alive at the end.
    pub survived: u64,
    /// How many died of their own attack.
    pub self_destructed: u64,
    /// Their share of the HP that their victims lost.
    #[serde(serialize_with = "whole_if_it_is")]
    pub damage_dealt: f64,
    /// The HP that they lost to hits.
    pub damage_taken: u64,
    /// Their share of the deaths. A frame's attackers share one by their damage.
    #[serde(serialize_with = "whole_if_it_is")]
    pub kills: f64,
    /// Their attacks.
    pub shots: u64,
    /// The attacks that reached no one.
    pub misses: u64,
    /// Their share of the damage past what it took to kill.
    #[serde(serialize_with = "whole_if_it_is")]
    pub overkill: f64,
    /// The share that survived, unless none took part.
    pub survival: Option<Estimate>,
}

impl KindRow {
    pub(super) fn new(kind: String, counts: Counts, survival: Ratio, random: bool) -> Self {
        Self {
            kind,
            spawned: counts.spawned,
            survived: counts.survived,
            self_destructed: counts.spawned - counts.survived - counts.killed,
            damage_dealt: counts.damage_to_wound as f64 + counts.damage_to_kill.to_f64(),
            damage_taken: counts.damage_taken,
            kills: counts.kills.to_f64(),
            shots: counts.shots,
            misses: counts.shots - counts.landed,
            overkill: counts.overkill.to_f64(),
            survival: survival.estimate().map(|it| it.if_random(random)),
        }
    }
}

fn whole_if_it_is<S: Serializer>(&number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = number as u64;
    if whole as f64 == number { whole.serialize(serializer) } else { number.serialize(serializer) }
}

/// How one team did.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct TeamRow {
    /// The team's name.
    pub team: String,
    /// How many battles it won.
    pub wins: u64,
    /// The same as a share.
    pub win_rate: Estimate,
    /// The mean of 1 for a win, 0 for someone else's, and a half otherwise.
    pub score: Estimate,
    /// The share of its full HP that it had left, less that share for its enemies.
    pub margin: Estimate,
    /// The first seed that it won.
    pub example_seed: Option<u64>,
    /// Its own units.
    pub kinds: Vec<KindRow>,
}

/// The wins of the units of one kind that have no team.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct LonerRow {
    /// The kind's name.
    pub kind: String,
    /// How many battles one of them won.
    pub wins: u64,
    /// The same as a share.
    pub win_rate: Estimate,
    /// The first seed that one of them won.
    pub example_seed: Option<u64>,
}
