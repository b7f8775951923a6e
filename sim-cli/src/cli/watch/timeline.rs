//! Any frame of a battle, in any order.
//!
//! A battle only runs forwards. To go back is to clone an earlier snapshot and play it again,
//! which comes out the same because the battle is deterministic.

use std::collections::BTreeMap;

use sim_core::{Outcome, SimulationManager};

use super::log::Log;
use crate::story::{Focus, RecordedFrame};

const MEMORY_FOR_SNAPSHOTS: u64 = 256 << 20;
/// A unit with a block of the grid to itself, which is the worst case for the built-in kinds.
const BYTES_A_UNIT: u64 = 640;
const TILES_A_BYTE: u64 = 16;
/// The opening, the frame on show, and one to spare.
const FEWEST_SNAPSHOTS: u64 = 3;
const MOST_SNAPSHOTS: u64 = 64;
/// A long jump leaves a snapshot this often, because the battle may end before it arrives.
const FRAMES_BETWEEN_SNAPSHOTS: u64 = 64;

/// The log is part of it, so that a frame reads the same however it was reached.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) battle: SimulationManager,
    pub(super) log: Log,
}

pub(super) struct Timeline {
    /// By frame. The opening and the frame on show are always here.
    snapshots: BTreeMap<u64, Snapshot>,
    capacity: usize,
    max_frames: u64,
    /// The battle's last frame, once it has been reached.
    end: Option<u64>,
    /// What happened in the frame on show, unless that is the opening.
    record: Option<RecordedFrame>,
    focus: Focus,
    /// The frame to show next, if there is work to do.
    goal: Option<u64>,
    /// The copy that is being played towards the goal.
    runner: Option<Snapshot>,
}

impl Timeline {
    pub(super) fn new(opening: SimulationManager, max_frames: u64) -> Self {
        let tiles = (opening.board().width() * opening.board().height()).unsigned_abs();
        let units = u64::from(opening.spawned()) + opening.expected().count() as u64;
        let bytes = units * BYTES_A_UNIT + u64::from(tiles) / TILES_A_BYTE;
        Self {
            capacity: (MEMORY_FOR_SNAPSHOTS / bytes).clamp(FEWEST_SNAPSHOTS, MOST_SNAPSHOTS) as _,
            max_frames,
            end: opening.outcome(max_frames).map(|_| 0),
            snapshots: BTreeMap::from([(0, Snapshot { battle: opening, log: Log::default() })]),
            record: None,
            focus: Focus::NoOne,
            goal: None,
            runner: None,
        }
    }

    /// The number of the frame on show.
    pub(super) fn frame(&self) -> u64 {
        self.record.as_ref().map_or(0, |record| record.number)
    }

    /// The battle as that frame left it.
    pub(super) fn shown(&self) -> &Snapshot {
        &self.snapshots[&self.frame()]
    }

    pub(super) const fn record(&self) -> Option<&RecordedFrame> {
        self.record.as_ref()
    }

    pub(super) const fn end(&self) -> Option<u64> {
        self.end
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.shown().battle.outcome(self.max_frames)
    }

    pub(super) const fn is_seeking(&self) -> bool {
        self.goal.is_some()
    }

    /// The frame that will be on show once the work is done.
    pub(super) fn goal(&self) -> u64 {
        self.goal.unwrap_or(self.frame())
    }

    /// How far the work has come.
    pub(super) fn progress(&self) -> Option<u64> {
        self.runner.as_ref().map(|runner| runner.battle.frame())
    }

    /// Sets out for `frame`, or for the end if that comes first. [`Self::work`] gets there.
    pub(super) fn go_to(&mut self, frame: u64) {
        let goal = frame.min(self.end.unwrap_or(self.max_frames));
        if goal == 0 {
            (self.goal, self.runner, self.record) = (None, None, None);
        } else {
            let useful = self.latest_before(goal).battle.frame()..goal;
            self.runner.take_if(|runner| !useful.contains(&runner.battle.frame()));
            self.goal = Some(goal);
        }
    }

    /// Cuts a jump short where it has got to.
    pub(super) fn stop(&mut self) {
        self.go_to(self.progress().map_or(self.frame(), |frame| frame + 1));
    }

    /// Records other decisions from now on, and plays the frame on show again to have them.
    pub(super) fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
        self.go_to(self.goal());
    }

    /// Plays one frame towards the goal, so that the caller can listen for keys in between.
    pub(super) fn work(&mut self) {
        let Some(goal) = self.goal else { return };
        let mut runner = self.runner.take().unwrap_or_else(|| self.latest_before(goal).clone());
        let frame = runner.battle.frame() + 1;
        let focus = if frame == goal { self.focus } else { Focus::NoOne };
        let record = RecordedFrame::play(&mut runner.battle, focus);
        runner.log.add(&record);
        if runner.battle.outcome(self.max_frames).is_some() {
            self.end = Some(frame);
        }

        if frame == goal {
            (self.goal, self.record) = (None, Some(record));
            self.keep(runner);
        } else if self.end == Some(frame) {
            // The last frame came unannounced, so it is played once more, in focus.
            self.go_to(frame);
        } else {
            // Snapshots 1, 2, 4, 8, ... frames before the goal make the next steps back short.
            if (goal - frame).is_power_of_two() || frame.is_multiple_of(FRAMES_BETWEEN_SNAPSHOTS) {
                self.keep(runner.clone());
            }
            self.runner = Some(runner);
        }
    }

    fn latest_before(&self, frame: u64) -> &Snapshot {
        self.snapshots.range(..frame).next_back().expect("the opening is always kept").1
    }

    /// Makes room by dropping the snapshot that leaves the smallest gap for its distance from
    /// the new one. They end up dense nearby and sparse far away.
    fn keep(&mut self, snapshot: Snapshot) {
        let here = snapshot.battle.frame();
        self.snapshots.insert(here, snapshot);
        if self.snapshots.len() > self.capacity {
            let frames: Vec<u64> = self.snapshots.keys().copied().collect();
            let loss = |index: usize| {
                let gap = frames.get(index + 1).unwrap_or(&frames[index]) - frames[index - 1];
                gap as f64 / frames[index].abs_diff(here) as f64
            };
            let least_missed = (1..frames.len())
                .filter(|&index| ![here, self.frame()].contains(&frames[index]))
                .min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
            self.snapshots.remove(&frames[least_missed.expect("there is room for a spare")]);
        }
    }

    #[cfg(test)]
    pub(super) fn snapshots(&self) -> usize {
        self.snapshots.len()
    }
}
