//! How many battles ended in each way, and why they stall when most of them do.

use std::ops::AddAssign;

use serde::Serialize;
use sim_core::Outcome;

use crate::Scenario;
use crate::story::Narrator;
use crate::story::stall::{Stall, diagnose};
use crate::words::thousands;

/// A value for each way in which a battle can end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, derive_more::AddAssign)]
pub struct PerOutcome<T> {
    /// One side won.
    pub victory: T,
    /// No side was left, or several met their objectives at once.
    pub draw: T,
    /// Nothing new could ever happen.
    pub stalemate: T,
    /// The frame limit came first.
    pub timeout: T,
}

impl<T: Copy> PerOutcome<T> {
    pub(crate) const fn named(&self) -> [(&'static str, T); 4] {
        let Self { victory, draw, stalemate, timeout } = *self;
        [("victory", victory), ("draw", draw), ("stalemate", stalemate), ("timeout", timeout)]
    }

    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> PerOutcome<U> {
        let [victory, draw, stalemate, timeout] = self.named().map(|(_, value)| change(value));
        PerOutcome { victory, draw, stalemate, timeout }
    }
}

/// Some of the battles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seen {
    pub(super) battles: u64,
    pub(super) first_seed: Option<u64>,
}

impl Seen {
    pub(super) const fn once(seed: u64) -> Self {
        Self { battles: 1, first_seed: Some(seed) }
    }
}

impl AddAssign for Seen {
    fn add_assign(&mut self, other: Self) {
        self.battles += other.battles;
        self.first_seed = self.first_seed.into_iter().chain(other.first_seed).min();
    }
}

pub(super) type Outcomes = PerOutcome<Seen>;

impl Outcomes {
    pub(super) fn add(&mut self, seed: u64, outcome: Outcome) {
        *match outcome {
            Outcome::Victory(_) => &mut self.victory,
            Outcome::Draw => &mut self.draw,
            Outcome::Stalemate { .. } => &mut self.stalemate,
            Outcome::Timeout => &mut self.timeout,
        } += Seen::once(seed);
    }

    pub(super) fn battles(&self) -> u64 {
        self.named().iter().map(|(_, seen)| seen.battles).sum()
    }

    pub(super) const fn stalled(&self) -> u64 {
        self.stalemate.battles + self.timeout.battles
    }

    pub(super) fn most_stall(&self) -> bool {
        2 * self.stalled() > self.battles()
    }

    /// If most stall, the first seed that does so in the commoner way.
    pub(super) fn typical_stall(&self) -> Option<u64> {
        let is_stalemate = self.stalemate.battles >= self.timeout.battles;
        let commoner = if is_stalemate { self.stalemate } else { self.timeout };
        commoner.first_seed.filter(|_| self.most_stall())
    }
}

/// Why most battles came to no result.
#[derive(Clone, Debug, Serialize)]
pub struct Stalling {
    /// How many ended in a stalemate or a timeout.
    pub battles: u64,
    /// Out of how many.
    pub of: u64,
    /// Whether any unit was hurt in any battle.
    pub anyone_fought: bool,
    /// The cause, as `sim run` gives it for one of them.
    pub why: String,
}

/// Why the battle of `seed` stalls, if it does. It is played again to find out.
pub(super) fn why_it_stalls(scenario: &Scenario, seed: u64, max_frames: u64) -> Option<Stall> {
    let mut battle = scenario.battle(seed);
    let narrator = Narrator::new(scenario, &battle);
    let outcome = battle.play(max_frames, &mut ());
    diagnose(&narrator, &battle, outcome)
}

impl Stalling {
    pub(super) fn new(outcomes: &Outcomes, anyone_fought: bool, why: &Stall) -> Self {
        let why = why.to_string().replace('\n', " ");
        Self { battles: outcomes.stalled(), of: outcomes.battles(), anyone_fought, why }
    }

    /// "No one fought", or "Most battles stall (812 of 1,000)".
    pub(crate) fn summary(&self) -> String {
        if self.anyone_fought {
            format!("Most battles stall ({} of {})", thousands(self.battles), thousands(self.of))
        } else {
            "No one fought".to_owned()
        }
    }
}
