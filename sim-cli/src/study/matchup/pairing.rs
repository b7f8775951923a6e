//! How one kind did against another.

use std::cmp::Ordering;

use serde::Serialize;

use crate::story::stall::{Cause, Stall};
use crate::study::duel::Record;
use crate::study::{EVEN, Estimate, Stalling};

/// What the battles of a pair show, for the first of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Ahead,
    Behind,
    /// A kind against itself.
    Even,
    /// The interval of the score includes even.
    TooClose,
    /// The same, because most battles stall.
    Stalls,
    /// Neither has a weapon for the other.
    CannotFight,
    /// The one with more wins never hurt the other, which blew itself up.
    Outlasted,
}

impl Verdict {
    pub(in crate::study) fn of(record: &Record, stall: Option<&Stall>) -> Self {
        let is_bloodless = !record.has_fighting();
        match (record.score().side_of(EVEN), stall) {
            (_, Some(stall)) if is_bloodless && stall.cause == Cause::CannotFight => {
                Self::CannotFight
            }
            (Ordering::Greater, _) if record.hurt_the_other > 0 => Self::Ahead,
            (Ordering::Less, _) if record.was_hurt > 0 => Self::Behind,
            (Ordering::Greater | Ordering::Less, _) => Self::Outlasted,
            (Ordering::Equal, Some(_)) => Self::Stalls,
            (Ordering::Equal, None) => Self::TooClose,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Pairing {
    pub(crate) kind: String,
    pub(crate) against: String,
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) draws: u64,
    pub(crate) stalemates: u64,
    pub(crate) timeouts: u64,
    pub(crate) score: Estimate,
    pub(crate) margin: Estimate,
    pub(crate) verdict: Verdict,
    /// The one that is ahead, if either is.
    pub(crate) winner: Option<String>,
    pub(crate) stalling: Option<Stalling>,
    /// The same in a few words.
    #[serde(skip)]
    pub(crate) cause: Option<Cause>,
}

impl Pairing {
    pub(super) fn new([kind, against]: [&str; 2], record: &Record, stall: Option<Stall>) -> Self {
        let (mut score, mut margin) = (record.score(), record.margin());
        let mut verdict = Verdict::of(record, stall.as_ref());
        // A kind against itself is even by symmetry, and not by luck.
        if kind == against {
            [score, margin] = [EVEN, 0.0].map(|even| Estimate::between(even, even, even));
            verdict = if verdict == Verdict::TooClose { Verdict::Even } else { verdict };
        }
        let winner = match verdict {
            Verdict::Ahead => Some(kind.to_owned()),
            Verdict::Behind => Some(against.to_owned()),
            _ => None,
        };
        let (outcomes, fought) = (&record.outcomes, record.has_fighting());
        Self {
            kind: kind.to_owned(),
            against: against.to_owned(),
            wins: record.wins,
            losses: record.losses(),
            draws: outcomes.draw.battles,
            stalemates: outcomes.stalemate.battles,
            timeouts: outcomes.timeout.battles,
            score,
            margin,
            verdict,
            winner,
            stalling: stall.as_ref().map(|stall| Stalling::new(outcomes, fought, stall)),
            cause: stall.map(|stall| stall.cause),
        }
    }

    /// The same battles, for the other kind.
    pub(super) fn reversed(self) -> Self {
        Self {
            kind: self.against,
            against: self.kind,
            wins: self.losses,
            losses: self.wins,
            score: self.score.map(|score| 1.0 - score),
            margin: self.margin.map(|margin| 0.0 - margin),
            verdict: match self.verdict {
                Verdict::Ahead => Verdict::Behind,
                Verdict::Behind => Verdict::Ahead,
                same => same,
            },
            ..self
        }
    }

    /// The verdict in a few words.
    pub(crate) fn conclusion(&self) -> String {
        let (kind, against) = (&self.kind, &self.against);
        let stalls = self.cause.map(|cause| format!("most stall: {cause}"));
        let verdict = match self.verdict {
            Verdict::CannotFight => return "cannot fight".to_owned(),
            Verdict::Stalls => return stalls.unwrap_or_default(),
            Verdict::Ahead => format!("{kind} ahead"),
            Verdict::Behind => format!("{against} ahead"),
            Verdict::Even => "even".to_owned(),
            Verdict::TooClose => "too close to call".to_owned(),
            Verdict::Outlasted if self.score.value > EVEN => {
                format!("{kind} cannot hurt {against}")
            }
            Verdict::Outlasted => format!("{against} cannot hurt {kind}"),
        };
        [verdict].into_iter().chain(stalls).collect::<Vec<_>>().join("; ")
    }
}
