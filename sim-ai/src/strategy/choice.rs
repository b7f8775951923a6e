//! Which strategy is best, and why.

use std::{cmp::Ordering, fmt};

use derive_more::Display;

use super::Record;

/// A strategy is not judged until it has played this many rounds.
pub const TRIAL_ROUNDS: u64 = 3;

/// The strategy that was picked, and those it was picked over. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    /// The winner.
    pub picked: Standing,
    /// What put it ahead of the next best.
    pub reason: Reason,
    /// The other valid strategies, the next best first.
    pub passed_over: Vec<Standing>,
}

/// A strategy, and the record it was judged on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Standing {
    /// Its name.
    pub name: String,
    /// Its record against the opponent, or overall if none was named.
    pub record: Record,
}

/// What puts one strategy ahead of another. Each counts only when those above it do not decide.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// No other is valid.
    #[display("it is the only valid strategy")]
    OnlyValid,
    /// It has played fewer than [`TRIAL_ROUNDS`]. Those on trial take turns: the one with the
    /// fewest rounds goes next, and of equals the first added.
    #[display("it is still on trial")]
    OnTrial,
    /// Its wins divided by its losses are higher. Wins with no loss beat any ratio, and no wins is
    /// a ratio of 0.
    #[display("it has the best win/loss ratio")]
    BestRatio,
    /// It won a greater part of its rounds, which is to say that it drew less often.
    #[display("it wins the most often")]
    MostWinsPerRound,
    /// It took less damage per frame. This is what decides when none has won.
    #[display("it takes the least damage per frame")]
    LeastDamage,
    /// It lost a smaller part of its rounds.
    #[display("it loses the least often")]
    FewestLossesPerRound,
    /// The records are equally good, and it was added to the manager earlier.
    #[display("it ties for best, and was added first")]
    AddedFirst,
}

impl Choice {
    /// Judges the `valid` strategies, which come in the order in which they were added.
    pub(super) fn among(mut valid: Vec<Standing>) -> Option<Self> {
        valid.sort_by(|a, b| compare(&a.record, &b.record).0);
        let mut best_first = valid.into_iter();
        let (picked, passed_over): (_, Vec<_>) = (best_first.next()?, best_first.collect());
        let next_best = passed_over.first();
        let reason = next_best.map_or(Reason::OnlyValid, |n| compare(&picked.record, &n.record).1);
        Some(Self { picked, reason, passed_over })
    }
}

/// Orders the better record first, and says what decided.
fn compare(a: &Record, b: &Record) -> (Ordering, Reason) {
    if a.rounds().min(b.rounds()) < TRIAL_ROUNDS {
        return (a.rounds().cmp(&b.rounds()), Reason::OnTrial);
    }
    let tests = [
        (b.cmp_win_loss_ratio(a), Reason::BestRatio),
        (b.cmp_wins_per_round(a), Reason::MostWinsPerRound),
        (a.cmp_damage_per_frame(b), Reason::LeastDamage),
        (a.cmp_losses_per_round(b), Reason::FewestLossesPerRound),
    ];
    let decisive = tests.into_iter().find(|(order, _)| order.is_ne());
    decisive.unwrap_or((Ordering::Equal, Reason::AddedFirst))
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.picked.name, self.reason)
    }
}
