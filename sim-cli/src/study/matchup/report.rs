//! What a match-up found. Every format shows this, and as JSON it is the file format.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Pairing, Plan, Size, Verdict};
use crate::study::Batch;
use crate::study::arena::ArenaReport;
use crate::study::duel::luck_of;
use crate::study::lineup::Lineup;
use crate::study::pecking_order::{PeckingOrder, cycle_in_words};
use crate::words::{counted, thousands};

/// With fewer seeds, even the interval of a wipe-out includes even.
const FEWEST_TO_JUDGE: u64 = 4;

#[derive(Debug, Serialize)]
pub(crate) struct MatchupReport {
    pub(crate) headline: String,
    /// For each pair. Each is played twice.
    pub(crate) seeds: u64,
    pub(crate) seed: u64,
    pub(crate) max_frames: u64,
    pub(crate) arena: SizedArena,
    pub(crate) kinds: Vec<String>,
    /// By kind, how many it fields on average.
    pub(crate) units: Vec<f64>,
    /// The table, row by row.
    pub(crate) cells: Vec<Pairing>,
    #[serde(flatten)]
    pub(crate) order: PeckingOrder,
    /// It shows the pair with the clearest lead.
    pub(crate) command: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct SizedArena {
    #[serde(flatten)]
    pub(crate) ground: ArenaReport,
    count: Option<u32>,
    pub(crate) budget: Option<u64>,
}

impl MatchupReport {
    /// `pairings` has each pair of places one way round.
    pub(super) fn new(
        plan: &Plan<'_>,
        pairings: BTreeMap<[usize; 2], Pairing>,
        batch: Batch,
        file: &str,
    ) -> Self {
        let (registry, size) = (plan.roster.kinds(), plan.entrants.len());
        let cell = |a, b| {
            pairings.get(&[a, b]).cloned().unwrap_or_else(|| pairings[&[b, a]].clone().reversed())
        };
        let cells: Vec<_> = (0..size * size).map(|at| cell(at / size, at % size)).collect();
        let kinds: Vec<_> = cells[..size].iter().map(|cell| cell.against.clone()).collect();
        let (count, budget, armies) = match plan.size {
            Size::Count(count) => (Some(count), None, format!("{count} a side")),
            Size::Budget(it) => (None, Some(it), format!("armies that cost {}", thousands(it))),
        };

        let lead = |&at: &usize| {
            let Pairing { verdict, score, .. } = &cells[at];
            (*verdict == Verdict::Ahead, at / size != at % size, score.value)
        };
        let order = |a: &usize, b: &usize| lead(a).partial_cmp(&lead(b)).unwrap_or(Ordering::Equal);
        let shown =
            (0..cells.len()).rev().max_by(order).map_or([0, 0], |at| [at / size, at % size]);
        let [west, east] = shown.map(|it| plan.forces[it].army_with(luck_of(batch.seed)));
        let options = Lineup::duel(plan.arena, [&west, &east], registry).as_options();

        let report = Self {
            headline: String::new(),
            seeds: batch.battles,
            seed: batch.seed,
            max_frames: batch.max_frames,
            arena: SizedArena { ground: plan.arena.report(plan.roster, &armies), count, budget },
            units: plan.forces.iter().map(|it| f64::from(it.army[0].1) + it.spare).collect(),
            order: PeckingOrder::new(&kinds, |a, b| cells[a * size + b].verdict == Verdict::Ahead),
            kinds,
            cells,
            command: format!("sim watch {file}{options}{}", batch.first_as_options()),
        };
        Self { headline: report.who_beats_whom(), ..report }
    }

    fn who_beats_whom(&self) -> String {
        let terms = if self.arena.budget.is_some() { "At equal cost" } else { "In equal numbers" };
        let leads = self.cells.iter().filter(|cell| cell.verdict == Verdict::Ahead).count();
        let extremes = match &self.cells[..] {
            [_, pair, _, _] => {
                let (kind, score) = (&pair.kind, pair.score.as_percentage());
                let (against, verdict) = (&pair.against, pair.conclusion());
                return format!("{terms}, {kind} scores {score} against {against}: {verdict}.");
            }
            _ if leads == 0 => "no kind is clearly ahead of another".to_owned(),
            _ => (self.order.extremes())
                .unwrap_or_else(|| "no kind beats every other, or loses to every other".to_owned()),
        };
        let cycle = self.order.cycles.first().map(|it| format!("; {}", cycle_in_words(it)));
        format!("{terms}, {extremes}{}.", cycle.unwrap_or_default())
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
