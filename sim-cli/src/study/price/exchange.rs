//! How many of one kind it takes to match an army.

use std::collections::BTreeMap;

use serde::Serialize;
use sim_core::KindId;

use crate::story::stall::Cause;
use crate::study::arena::Arena;
use crate::study::duel::{Duel, Force, Record};
use crate::study::{Batch, Crew, EVEN, Estimate};
use crate::{Error, Scenario};

/// No more than this many are fielded against any army.
pub(super) const MOST_UNITS: u32 = 300;

/// Why no number of a kind matches an army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NoExchange {
    CannotFight,
    /// The first of the two never hurts the second, and loses to it.
    CannotHurt,
    /// The same the other way round.
    CannotBeHurt,
    /// One never hurts the other, and yet is not beaten by it, as with a few mines.
    OneSided,
    /// Most battles stall.
    Stalls,
    /// The first beats as many as are ever fielded.
    TooStrong,
    TooWeak,
    /// The arena does not hold enough of the weaker.
    NoRoom,
}

impl NoExchange {
    /// The same, with the two the other way round.
    pub(super) const fn reversed(self) -> Self {
        match self {
            Self::CannotHurt => Self::CannotBeHurt,
            Self::CannotBeHurt => Self::CannotHurt,
            Self::TooStrong => Self::TooWeak,
            Self::TooWeak => Self::TooStrong,
            same => same,
        }
    }
}

/// A fixed army, against more and more of one kind.
pub(super) struct Ladder<'a> {
    pub(super) roster: &'a Scenario,
    /// For a side of this many units.
    pub(super) arena: &'a (dyn Fn(u32) -> Result<Arena, Error> + Sync),
    pub(super) army: Force,
    pub(super) kind: KindId,
    pub(super) crew: &'a dyn Crew,
}

/// What some numbers of the kind did against the army, on one batch.
struct Rungs<'a> {
    ladder: &'a Ladder<'a>,
    batch: Batch,
    records: BTreeMap<u32, Record>,
}

impl Ladder<'_> {
    /// The number that breaks even, roughly. It starts from a `guess`, and plays few battles.
    pub(super) fn locate(&self, guess: u32, batch: Batch) -> Result<f64, NoExchange> {
        let mut rungs = Rungs { ladder: self, batch, records: BTreeMap::new() };
        let (mut fewer, mut enough) = (0, guess.clamp(1, MOST_UNITS));
        while rungs.score(enough)?.value < EVEN {
            (fewer, enough) = (enough, rungs.above(enough, enough.div_ceil(2))?);
        }
        while enough - fewer > stride(enough) {
            let middle = fewer.midpoint(enough);
            *if rungs.score(middle)?.value < EVEN { &mut fewer } else { &mut enough } = middle;
        }
        rungs.break_even().map(|count| count.value)
    }

    /// The same with an interval, from numbers around `located`: as far each way as it takes for
    /// the score to be clear of even.
    pub(super) fn measure(&self, located: f64, batch: Batch) -> Result<Estimate, NoExchange> {
        let mut rungs = Rungs { ladder: self, batch, records: BTreeMap::new() };
        let start = (located as u32).clamp(1, MOST_UNITS);
        let (mut count, mut step) = (start, stride(start));
        while count > 0 && rungs.score(count)?.side_of(EVEN).is_ge() {
            (count, step) = (count.saturating_sub(step), 2 * step);
        }
        (count, step) = (start, stride(start));
        while rungs.score(count)?.side_of(EVEN).is_le() {
            (count, step) = (rungs.above(count, step)?, 2 * step);
        }
        rungs.break_even()
    }
}

/// In a large army, one unit more or less is lost in the noise.
fn stride(count: u32) -> u32 {
    (count / 20).max(1)
}

impl Rungs<'_> {
    fn duel(&self, count: u32) -> Result<Duel, NoExchange> {
        let Ladder { roster, arena, army, kind, .. } = self.ladder;
        let largest = count.max(army.army.iter().map(|&(_, count)| count).sum());
        let duel =
            arena(largest).and_then(|it| Duel::new(&it, roster, [&Force::of(*kind, count), army]));
        duel.map_err(|_| NoExchange::NoRoom)
    }

    fn score(&mut self, count: u32) -> Result<Estimate, NoExchange> {
        if !self.records.contains_key(&count) {
            let duel = self.duel(count)?;
            let record = duel.play(self.batch, self.ladder.crew);
            if !record.has_fighting() {
                let cause = duel.stall(&record, self.batch.max_frames).map(|it| it.cause);
                let is_futile = cause == Some(Cause::CannotFight);
                return Err(if is_futile { NoExchange::CannotFight } else { NoExchange::Stalls });
            }
            self.records.insert(count, record);
        }
        Ok(self.records[&count].score())
    }

    /// The next number to try, unless more would be of no use.
    fn above(&self, count: u32, step: u32) -> Result<u32, NoExchange> {
        let record = &self.records[&count];
        let is_hopeless = count >= MOST_UNITS;
        match (is_hopeless, record.hurt_the_other, record.score().side_of(EVEN).is_eq()) {
            (false, ..) => Ok(MOST_UNITS.min(count + step)),
            (true, 0, _) => Err(self.untouched()),
            (true, _, true) => Err(NoExchange::Stalls),
            (true, _, false) => Err(NoExchange::TooStrong),
        }
    }

    /// Why there is no exchange with an army that is never hurt.
    fn untouched(&self) -> NoExchange {
        let wins = self.records.values().any(|record| record.losses() > record.wins);
        if wins { NoExchange::CannotBeHurt } else { NoExchange::OneSided }
    }

    /// A fraction of a unit is that unit in a share of the battles, so the score runs straight from
    /// one number to the next. So do the ends of its interval, which give those of the answer.
    fn break_even(&self) -> Result<Estimate, NoExchange> {
        let records = || self.records.values();
        if records().all(|record| record.hurt_the_other == 0) {
            return Err(self.untouched());
        }
        if records().all(|record| record.was_hurt == 0) {
            let is_beaten = records().any(|record| record.wins > record.losses());
            return Err(if is_beaten { NoExchange::CannotHurt } else { NoExchange::OneSided });
        }
        let nobody = (0.0, Estimate::between(0.0, 0.0, 0.0));
        let played = self.records.iter().map(|(&count, record)| (f64::from(count), record.score()));
        let points: Vec<_> = [nobody].into_iter().chain(played).collect();
        let crossings = |level: fn(&Estimate) -> f64| {
            points.array_windows().filter_map(move |[first, second]| {
                let [(from, before), (to, after)] =
                    [first, second].map(|point| (point.0, level(&point.1)));
                let way_along = (EVEN - before) / (after - before);
                (before < EVEN && EVEN <= after).then_some(from + (to - from) * way_along)
            })
        };
        let value = crossings(|score| score.value).next().ok_or(NoExchange::Stalls)?;
        let low = crossings(|score| score.ends()[1]).next().unwrap_or(value);
        let high = crossings(|score| score.ends()[0]).next_back().unwrap_or(value);
        let nearest =
            self.records.iter().min_by_key(|&(&count, _)| count.abs_diff(value.round() as u32));
        if nearest.is_some_and(|(_, record)| record.outcomes.most_stall()) {
            return Err(NoExchange::Stalls);
        }
        Ok(Estimate::between(low, value, high))
    }
}
