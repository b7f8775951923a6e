//! What a match-up found. Every format shows this, and as JSON it is the file format.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::KindId;
use sim_units::Registry;

use super::arena::{Advance, Arena};
use super::duel::Score;
use crate::cli::crew::Seeds;
use crate::study::{Estimate, MILLION};
use crate::words::counted;

/// With fewer seeds, even the interval of a wipe-out includes even.
const FEWEST_TO_JUDGE: u64 = 7;

#[derive(Debug, Serialize)]
pub(crate) struct MatchupReport {
    /// For each pair. Each is played twice.
    pub(crate) seeds: u64,
    pub(crate) seed: u64,
    pub(crate) max_frames: u64,
    pub(crate) arena: ArenaReport,
    pub(crate) kinds: Vec<String>,
    /// The table, row by row.
    pub(crate) cells: Vec<Pairing>,
}

#[derive(Debug, Serialize)]
pub(crate) struct ArenaReport {
    pub(crate) description: String,
    count: u32,
    width: i32,
    height: i32,
    advance: Advance,
}

#[derive(Debug, Serialize)]
pub(crate) struct Pairing {
    pub(crate) kind: String,
    pub(crate) against: String,
    #[serde(flatten)]
    pub(crate) score: Score,
    pub(crate) margin: Estimate,
    /// `None` when the interval of the margin includes even.
    pub(crate) winner: Option<String>,
}

impl MatchupReport {
    /// `scores` has each pair one way round.
    pub(crate) fn new(
        kinds: &Registry,
        entrants: &[KindId],
        scores: &BTreeMap<[KindId; 2], Score>,
        arena: &Arena,
        seeds: Seeds,
        max_frames: u64,
    ) -> Self {
        let name = |id| kinds.get(id).name().to_owned();
        let cell = |a, b| {
            let score = scores.get(&[a, b]).copied().unwrap_or_else(|| scores[&[b, a]].reversed());
            // A kind against itself is even by symmetry, and not by luck.
            let exactly_even = Estimate { value: 0.0, interval: Some([0.0, 0.0]) };
            let margin = if a == b { exactly_even } else { score.margins.margin(2 * MILLION) };
            let winner =
                margin.is_clear_of_zero().then(|| name(if margin.value > 0.0 { a } else { b }));
            Pairing { kind: name(a), against: name(b), score, margin, winner }
        };
        let Arena { count, board, advance } = *arena;
        Self {
            seeds: seeds.count,
            seed: seeds.first,
            max_frames,
            arena: ArenaReport {
                description: arena.description(),
                count,
                width: board.width(),
                height: board.height(),
                advance,
            },
            kinds: entrants.iter().map(|&id| name(id)).collect(),
            cells: entrants
                .iter()
                .flat_map(|&a| entrants.iter().map(move |&b| cell(a, b)))
                .collect(),
        }
    }

    /// What was played.
    pub(crate) fn method(&self) -> String {
        let (seeds, first) = (counted(self.seeds, "seed"), self.seed);
        let caveat = if self.seeds < FEWEST_TO_JUDGE {
            " That is too few to judge by; raise --battles."
        } else {
            ""
        };
        format!("{seeds} from {first} for each pair, each played from both sides.{caveat}")
    }
}
