//! Looks over the whole range, and then halves the part in which the score passes the target.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::Error;
use crate::scenario::Decimal;
use crate::study::intervals::Z_OF_A_SEARCH;
use crate::study::trial::Trial;
use crate::study::{Crew, Estimate};

/// Enough to settle a value at which every battle is won.
const FIRST_BATTLES: u64 = 16;
/// More battles tell nothing about a value at which most of this many stall.
const ENOUGH_STALLS: u64 = 64;
/// The range is first halved this many times, to 9 values.
const FIRST_LOOK: u32 = 3;
/// If the score passes the target at none of them, it is halved this many times in all, to 33.
const CLOSE_LOOK: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    pub(super) ends: [Decimal; 2],
    pub(super) step: Decimal,
}

impl Range {
    /// A value between two, unless they are neighbours. Strength goes by ratios, so it is about
    /// their geometric mean.
    fn between(self, [low, high]: [Decimal; 2]) -> Option<Decimal> {
        let (steps, one) = ((high.0 - low.0) / self.step.0, Decimal::ONE.0 as f64);
        let mean = ((low.0 as f64 + one) * (high.0 as f64 + one)).sqrt() - one;
        let middle = ((mean - low.0 as f64) / self.step.0 as f64).round() as i128;
        (steps > 1).then(|| Decimal(low.0 + middle.clamp(1, steps - 1) * self.step.0))
    }
}

pub(super) struct Search<'a> {
    trial_of: &'a (dyn Fn(Decimal) -> Result<Trial, Error> + Sync),
    range: Range,
    target: f64,
    crew: &'a dyn Crew,
    tried: BTreeMap<Decimal, Trial>,
}

pub(super) struct Found {
    pub(super) tried: BTreeMap<Decimal, Trial>,
    pub(super) is_exhaustive: bool,
    /// The value whose score is nearest the target.
    pub(super) nearest: Decimal,
    /// The next value, if the target lies between the two.
    pub(super) neighbour: Option<Decimal>,
    /// Each two values between which the score clearly passes the target.
    pub(super) crossings: Vec<[Decimal; 2]>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        trial_of: &'a (dyn Fn(Decimal) -> Result<Trial, Error> + Sync),
        range: Range,
        target: f64,
        crew: &'a dyn Crew,
    ) -> Self {
        Self { trial_of, range, target, crew, tried: BTreeMap::new() }
    }

    pub(super) fn run(mut self) -> Result<Found, Error> {
        self.range.ends.into_iter().try_for_each(|end| self.settle(end))?;
        for look in 0..CLOSE_LOOK {
            let has_a_lead = || {
                !self.crossings().is_empty()
                    || self.tried.values().any(|it| self.side(it).is_eq() && !it.most_stall())
            };
            if look >= FIRST_LOOK && has_a_lead() {
                break;
            }
            self.untried().into_iter().try_for_each(|value| self.settle(value))?;
        }
        let (nearest, neighbour) = match self.crossings().first() {
            Some(&crossing) => self.narrow(crossing)?,
            None => (self.nearest(self.tried.keys().copied()), None),
        };
        let (crossings, is_exhaustive) = (self.crossings(), self.untried().is_empty());
        Ok(Found { tried: self.tried, is_exhaustive, nearest, neighbour, crossings })
    }

    /// Plays `value` until it is clear on which side of the target it is, or no battles are left.
    fn settle(&mut self, value: Decimal) -> Result<(), Error> {
        let mut trial = (self.trial_of)(value)?;
        loop {
            trial.play_up_to(FIRST_BATTLES.max(2 * trial.played()), self.crew);
            let is_futile = trial.played() >= ENOUGH_STALLS && trial.most_stall();
            if self.side(&trial).is_ne() || trial.is_spent() || is_futile {
                self.tried.insert(value, trial);
                return Ok(());
            }
        }
    }

    fn side(&self, trial: &Trial) -> Ordering {
        trial.score(Z_OF_A_SEARCH).side_of(self.target)
    }

    /// A value between each two that have been tried.
    fn untried(&self) -> Vec<Decimal> {
        let pairs = self.tried.keys().zip(self.tried.keys().skip(1));
        pairs.filter_map(|(&low, &high)| self.range.between([low, high])).collect()
    }

    fn crossings(&self) -> Vec<[Decimal; 2]> {
        let sides = self.tried.iter().map(|(&value, trial)| (value, self.side(trial)));
        let clear: Vec<_> = sides.filter(|(_, side)| side.is_ne()).collect();
        clear.array_windows().filter(|[a, b]| a.1 != b.1).map(|[a, b]| [a.0, b.0]).collect()
    }

    /// The nearest value within a crossing, and its neighbour across the target.
    fn narrow(&mut self, [first, last]: [Decimal; 2]) -> Result<(Decimal, Option<Decimal>), Error> {
        let start = self.side(&self.tried[&first]);
        loop {
            let (mut low, mut high) = (first, last);
            for (&value, trial) in self.tried.range(first..=last) {
                if trial.score(0.0).value.total_cmp(&self.target) != start {
                    high = value;
                    break;
                }
                low = value;
            }
            // Between two that are both in doubt, the battles can tell no value from another.
            let are_in_doubt = [low, high].iter().all(|it| self.side(&self.tried[it]).is_eq());
            match self.range.between([low, high]) {
                Some(middle) if !are_in_doubt => self.settle(middle)?,
                middle => {
                    self.race([low, high]);
                    let nearest = self.nearest([low, high].into_iter());
                    let other = if nearest == low { high } else { low };
                    return Ok((nearest, middle.is_none().then_some(other)));
                }
            }
        }
    }

    /// Plays two values until it is clear which is nearer the target.
    fn race(&mut self, values: [Decimal; 2]) {
        loop {
            let [a, b] = values.map(|value| self.miss(&self.tried[&value]));
            let open = values.into_iter().filter(|value| !self.tried[value].is_spent());
            let laggard = open.min_by_key(|value| self.tried[value].played());
            let is_clear = a.is_clearly_above(&b) || b.is_clearly_above(&a);
            let Some(trial) = laggard.filter(|_| !is_clear).and_then(|it| self.tried.get_mut(&it))
            else {
                return;
            };
            trial.play_up_to(2 * trial.played(), self.crew);
        }
    }

    /// How far its score is from the target.
    fn miss(&self, trial: &Trial) -> Estimate {
        let score = trial.score(Z_OF_A_SEARCH);
        let sign = (score.value - self.target).signum();
        score.map(|score| (score - self.target) * sign)
    }

    /// A value at which they fight comes before any at which they stall. Of equal scores, the one
    /// with the closer battles is nearer.
    fn nearest(&self, values: impl Iterator<Item = Decimal>) -> Decimal {
        let distance = |value: &Decimal| {
            let trial = &self.tried[value];
            let is_idle = trial.most_stall() && self.side(trial).is_eq();
            (is_idle, self.miss(trial).value, trial.margin().value.abs())
        };
        let nearest =
            values.min_by(|a, b| distance(a).partial_cmp(&distance(b)).unwrap_or(Ordering::Equal));
        nearest.unwrap_or(self.range.ends[0])
    }
}
