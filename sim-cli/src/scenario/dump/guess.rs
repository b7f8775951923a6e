//! Works out a mine's `steps` and `enemies` from what it does in the later frames.
//!
//! Both are thresholds: the mine goes off when a count reaches one. So the battle is played with
//! mines that never go off, and whenever a count reaches a new height it forks: either that was
//! the threshold, or the threshold is higher. Each frame that the dump shows keeps the forks that
//! are nearest to it.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::{Event, Observer, SimulationManager, Thought, UnitId};

use super::opening::{Blank, Opening};
use super::{Block, MOST};

/// Frames that are far apart prune little, so the search has limits.
const MOST_FORKS: usize = 2_000;
const MOST_FRAMES_PLAYED: u64 = 1_000_000;

/// What is known of one threshold.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) least: u32,
    /// Known once the mine has gone off by it.
    pub(super) most: Option<u32>,
}

/// One way that the battle may have gone. No two forks have shown the same frames all along.
#[derive(Clone)]
struct Fork {
    /// For each blank.
    bounds: Vec<Bounds>,
    battle: SimulationManager,
    counts: Counts,
}

pub(super) struct Search<'a> {
    opening: &'a Opening,
    /// A grader prints two blocks for one frame.
    shown: BTreeMap<u64, Vec<&'a Block>>,
    /// Never empty.
    forks: Vec<Fork>,
    frames_played: u64,
    /// Whether each frame shown so far is right for the forks that are left.
    pub(super) fits: bool,
    /// Whether the search has stayed within its limits, and so missed nothing.
    pub(super) is_complete: bool,
    /// Whether any blank has had a chance to make a difference.
    pub(super) mattered: bool,
}

impl<'a> Search<'a> {
    /// Whether there is a way to work out this blank.
    pub(super) fn can_fill(blank: Blank) -> bool {
        Counts::default().towards(blank).is_some()
    }

    /// Follows the battle to the last of the `blocks`.
    pub(super) fn through(opening: &'a Opening, blocks: impl Iterator<Item = &'a Block>) -> Self {
        let mut shown = BTreeMap::<_, Vec<_>>::new();
        blocks.for_each(|block| shown.entry(block.frame).or_default().push(block));
        let last = shown.keys().next_back().copied().unwrap_or(0);
        let bounds = vec![Bounds { least: 1, most: None }; opening.blanks.len()];
        let first =
            Fork { battle: opening.battle(&values(&bounds)), bounds, counts: Counts::default() };
        let mut search = Self {
            opening,
            shown,
            forks: vec![first],
            frames_played: 0,
            fits: true,
            is_complete: true,
            mattered: false,
        };
        while search.battle().frame() < last {
            search.play_frame();
        }
        search
    }

    pub(super) fn is_unanimous(&self) -> bool {
        self.forks.len() == 1 && self.is_complete
    }

    /// The battle as the first of the best forks has it.
    pub(super) fn battle(&self) -> &SimulationManager {
        &self.forks[0].battle
    }

    /// That fork's bounds for each blank.
    pub(super) fn bounds(&self) -> &[Bounds] {
        &self.forks[0].bounds
    }

    pub(super) fn play_frame(&mut self) {
        let frame = self.battle().frame() + 1;
        let mut forks = Vec::new();
        for fork in std::mem::take(&mut self.forks) {
            forks.extend(self.branches(fork));
        }
        if let Some(blocks) = self.shown.get(&frame) {
            let distance = |fork: &Fork| blocks.iter().map(|it| it.units_amiss(&fork.battle)).min();
            let nearest = forks.iter().filter_map(distance).min();
            forks.retain(|fork| distance(fork) == nearest);
            self.fits &= nearest == Some(0);
        }
        let room = if self.frames_played < MOST_FRAMES_PLAYED { MOST_FORKS } else { 1 };
        self.is_complete &= forks.len() <= room;
        forks.truncate(room);
        self.forks = forks;
    }

    /// Each different way that the next frame of `fork` can go.
    fn branches(&mut self, mut quiet: Fork) -> Vec<Fork> {
        let before = quiet.bounds.clone();
        let was_alive: Vec<_> = quiet.battle.units().map(|unit| unit.id.index()).collect();
        quiet.counts.seen = [0; MOST];
        quiet.battle.update_with(&mut quiet.counts);
        self.frames_played += 1;
        let frame = quiet.battle.frame();

        // Which of its thresholds sets a mine off makes no difference, so each has one chance.
        let mut chances = BTreeMap::new();
        for (index, (&blank, bounds)) in
            self.opening.blanks.iter().zip(&mut quiet.bounds).enumerate()
        {
            let count = quiet.counts.towards(blank).unwrap_or(0);
            if was_alive.contains(&blank.id) && count >= bounds.least {
                if self.may_be_dead(blank.id, frame) {
                    chances
                        .entry(blank.id)
                        .or_insert((index, Bounds { most: Some(count), ..*bounds }));
                }
                bounds.least = count + 1;
                self.mattered = true;
            }
        }

        let mut branches = vec![quiet];
        for choice in (1..1_u32 << chances.len()).rev() {
            if self.frames_played >= MOST_FRAMES_PLAYED {
                self.is_complete = false;
                break;
            }
            let mut bounds = branches[0].bounds.clone();
            let chosen = chances.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
            for (_, (&id, &(index, reached))) in chosen {
                let its_blanks = (0..bounds.len()).filter(|&it| self.opening.blanks[it].id == id);
                its_blanks.for_each(|it| bounds[it] = before[it]);
                bounds[index] = reached;
            }
            let mut battle = self.opening.battle(&values(&bounds));
            (0..frame).for_each(|_| battle.update());
            self.frames_played += frame;
            branches.push(Fork { bounds, battle, counts: branches[0].counts });
        }
        let mut looks = BTreeSet::new();
        branches.retain(|fork| {
            looks.insert(
                fork.battle.units().map(|it| (it.id, it.position, it.hp)).collect::<Vec<_>>(),
            )
        });
        branches
    }

    /// A mine that is alive in a later frame has not gone off in this one.
    fn may_be_dead(&self, id: usize, frame: u64) -> bool {
        self.shown.range(frame..).next().is_none_or(|(_, blocks)| {
            blocks.iter().any(|block| block.units.get(id).is_none_or(|unit| unit.hp <= 0))
        })
    }
}

/// Thresholds with which only the mines that are known to go off do.
fn values(bounds: &[Bounds]) -> Vec<u32> {
    bounds.iter().map(|it| it.most.unwrap_or(u32::MAX)).collect()
}

/// What each unit has to compare with its thresholds, by id.
#[derive(Clone, Copy, Default)]
struct Counts {
    /// In the whole battle.
    steps: [u32; MOST],
    /// In this frame.
    seen: [u32; MOST],
}

impl Counts {
    fn towards(&self, blank: Blank) -> Option<u32> {
        match blank.name {
            "steps" => Some(self.steps[blank.id]),
            "enemies" => Some(self.seen[blank.id]),
            _ => None,
        }
    }
}

impl Observer for Counts {
    fn on_event(&mut self, event: &Event) {
        if let Event::Collided { unit, .. } = event {
            self.steps[unit.index()] += 1;
        }
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }

    fn on_thought(&mut self, thought: Thought) {
        self.seen[thought.unit.index()] = thought.seen.len() as u32;
    }
}
