//! How one strategy has fared.

use std::{cmp::Ordering, fmt};

/// How a round ended for the manager's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum RoundResult {
    /// It won.
    Win,
    /// It lost.
    Loss,
    /// Neither. The round still counts towards a trial.
    Draw,
}

/// One strategy's totals. Each stops at `u64::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Record {
    /// The rounds it played in that were won.
    pub wins: u64,
    /// Those that were lost.
    pub losses: u64,
    /// Those that were neither.
    pub draws: u64,
    /// The frames it played.
    pub frames: u64,
    /// The damage taken while it was active.
    pub damage: u64,
}

impl Record {
    /// The rounds it played in.
    pub const fn rounds(&self) -> u64 {
        self.wins.saturating_add(self.losses).saturating_add(self.draws)
    }

    /// The damage taken per frame, for people to read. Choices compare the exact fraction.
    pub fn damage_per_frame(&self) -> f64 {
        self.damage as f64 / self.frames.max(1) as f64
    }

    pub(super) fn one_round(result: RoundResult) -> Self {
        match result {
            RoundResult::Win => Self { wins: 1, ..Self::default() },
            RoundResult::Loss => Self { losses: 1, ..Self::default() },
            RoundResult::Draw => Self { draws: 1, ..Self::default() },
        }
    }

    pub(super) const fn add(&mut self, more: Self) {
        self.wins = self.wins.saturating_add(more.wins);
        self.losses = self.losses.saturating_add(more.losses);
        self.draws = self.draws.saturating_add(more.draws);
        self.frames = self.frames.saturating_add(more.frames);
        self.damage = self.damage.saturating_add(more.damage);
    }

    /// With no wins the ratio is 0, and with wins but no losses it is infinite.
    pub(super) fn cmp_win_loss_ratio(&self, other: &Self) -> Ordering {
        let ratio = |record: &Self| match record.wins {
            0 => (0, 1),
            wins => (wins, record.losses),
        };
        cmp_fractions(ratio(self), ratio(other))
    }

    pub(super) fn cmp_wins_per_round(&self, other: &Self) -> Ordering {
        cmp_fractions((self.wins, self.rounds().max(1)), (other.wins, other.rounds().max(1)))
    }

    pub(super) fn cmp_losses_per_round(&self, other: &Self) -> Ordering {
        cmp_fractions((self.losses, self.rounds().max(1)), (other.losses, other.rounds().max(1)))
    }

    pub(super) fn cmp_damage_per_frame(&self, other: &Self) -> Ordering {
        cmp_fractions((self.damage, self.frames.max(1)), (other.damage, other.frames.max(1)))
    }
}

/// Compares `a / b` with `c / d` by cross-multiplying, which neither rounds nor overflows.
fn cmp_fractions((a, b): (u64, u64), (c, d): (u64, u64)) -> Ordering {
    (u128::from(a) * u128::from(d)).cmp(&(u128::from(c) * u128::from(b)))
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { wins, losses, draws, .. }, damage) = (self, self.damage_per_frame());
        write!(f, "won {wins}, lost {losses}, drew {draws}, {damage:.2} damage a frame")
    }
}
