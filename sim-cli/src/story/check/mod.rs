//! Judging a dump against the battle that it shows.

mod compare;
mod examination;
mod history;

use std::collections::BTreeSet;

use sim_core::{Outcome, SimulationManager, UnitId};

use super::Narrator;
use crate::Scenario;
use crate::scenario::dump::{self, Block};
pub(crate) use compare::Difference;
use compare::differences;
pub(crate) use examination::{Case, Examination};
use history::History;

/// What is found of the blocks of one battle.
pub(crate) struct Judgement {
    /// In the order of the blocks.
    pub(crate) verdicts: Vec<Verdict>,
    /// The frame and the unit to ask `explain` about, for the first mistake.
    pub(crate) to_explain: Option<(u64, UnitId)>,
    /// The last frame shown and the last of the fighting, if a program's output stops early.
    pub(crate) stops_early: Option<(u64, u64)>,
    /// Whether a kind takes part whose rules the course leaves open.
    pub(crate) has_open_rules: bool,
}

pub(crate) struct Verdict {
    pub(crate) frame: u64,
    /// Where the block starts in the dump.
    pub(crate) at: usize,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Right,
    /// The earliest frame that is wrong, which is told in full.
    FirstWrong(Vec<Difference>),
    /// What follows a mistake mostly follows from it, so only what differs is named.
    AlsoWrong(Vec<String>),
}

impl Verdict {
    pub(crate) fn is_right(&self) -> bool {
        matches!(self.finding, Finding::Right)
    }
}

/// Compares each of the `blocks` with the same frame of `scenario`'s battle.
fn judge(scenario: &Scenario, blocks: &[&Block], max_frames: u64) -> Judgement {
    let mut battle = scenario.battle(scenario.seed);
    let narrator = Narrator::new(scenario, &battle).with_dump_ids();
    let has_open_rules =
        narrator.cast.iter().any(|unit| dump::is_left_open(narrator.kind(unit.id)));

    // Blocks may come in any order, but the battle is played only once.
    let mut in_frame_order = blocks.to_vec();
    in_frame_order.sort_by_key(|block| block.frame);
    let (mut history, mut verdicts) = (History::default(), Vec::<Verdict>::new());
    let (mut to_explain, mut all_right_so_far) = (None, true);
    for block in in_frame_order {
        while battle.frame() < block.frame {
            battle.update_with(&mut history);
        }
        let mut found = differences(block, &battle, &narrator);
        let finding = if found.is_empty() {
            Finding::Right
        } else if std::mem::take(&mut all_right_so_far) {
            for difference in &mut found {
                let Some(unit) = difference.unit else { continue };
                difference.story = history.of(unit, &narrator);
                // It went wrong in this frame if the one before is known to be right.
                let follows_on = block.frame == verdicts.last().map_or(0, |it| it.frame) + 1;
                let is_here = follows_on && battle.unit(unit).is_some();
                let frame = history.last_frame_of(unit).filter(|_| !is_here).unwrap_or(block.frame);
                to_explain = to_explain.or((frame > 0).then_some((frame, unit)));
            }
            Finding::FirstWrong(found)
        } else {
            let subject = |it: Difference| it.unit.map_or(it.text, |unit| narrator.name(unit));
            Finding::AlsoWrong(found.into_iter().map(subject).collect())
        };
        verdicts.push(Verdict { frame: block.frame, at: block.span.start, finding });
    }
    verdicts.sort_by_key(|verdict| verdict.at);
    let stops_early = stops_early(blocks, battle, max_frames);
    Judgement { verdicts, to_explain, stops_early, has_open_rules }
}

/// `battle` is at the last of the `blocks`.
fn stops_early(
    blocks: &[&Block],
    mut battle: SimulationManager,
    max_frames: u64,
) -> Option<(u64, u64)> {
    // A program prints each frame once. A grader picks one, and may print it twice.
    let (last, later) = (battle.frame(), blocks.iter().filter(|block| block.frame > 0));
    let frames: BTreeSet<_> = later.clone().map(|block| block.frame).collect();
    if blocks.is_empty() || frames.len() as u64 != last || later.count() != frames.len() {
        return None;
    }
    let end = match battle.play(max_frames, &mut ()) {
        Outcome::Victory(_) | Outcome::Draw => battle.frame(),
        _ => battle.length(),
    };
    (last < end).then_some((last, end))
}
