//! Every kind against every other, in equal numbers or at equal cost.

mod pairing;
mod report;

use sim_core::{Board, KindId};

use super::arena::{Arena, Wishes};
use super::crew::each;
use super::duel::{Duel, Force};
use super::lineup::cost_of;
use super::{Batch, Crew};
use crate::scenario::limits;
use crate::words::thousands;
use crate::{Error, Scenario};
pub(crate) use pairing::{Pairing, Verdict};
pub(crate) use report::MatchupReport;

/// How big each side is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Size {
    Count(u32),
    Budget(u64),
}

/// A match-up of which every duel is known to be playable.
pub(crate) struct Plan<'a> {
    roster: &'a Scenario,
    entrants: &'a [KindId],
    size: Size,
    arena: Arena,
    /// By entrant.
    forces: Vec<Force>,
    /// Each pair of places among the entrants, one way round.
    duels: Vec<([usize; 2], Duel)>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(
        roster: &'a Scenario,
        entrants: &'a [KindId],
        size: Size,
        wishes: Wishes,
    ) -> Result<Self, Error> {
        let forces = entrants.iter().map(|&kind| force(roster, kind, size));
        let forces = forces.collect::<Result<Vec<_>, _>>()?;
        let largest = forces.iter().map(|force| force.army_with(0.0)[0].1).max().unwrap_or(0);
        let arena = match size {
            Size::Count(_) => wishes.on(Board::CLASSIC)?,
            Size::Budget(_) => wishes.fitting(roster, entrants, largest)?,
        };
        let pairs = (0..forces.len()).flat_map(|a| (a..forces.len()).map(move |b| [a, b]));
        let duel =
            |pair: [usize; 2]| Ok((pair, Duel::new(&arena, roster, pair.map(|it| &forces[it]))?));
        let duels = pairs.map(duel).collect::<Result<_, Error>>()?;
        Ok(Self { roster, entrants, size, arena, forces, duels })
    }

    /// `file` is how a command line names the roster.
    pub(crate) fn play(&self, batch: Batch, file: &str, crew: &dyn Crew) -> MatchupReport {
        crew.expect(batch.battles * self.duels.len() as u64);
        let name = |place: usize| self.roster.kinds.get(self.entrants[place]).name();
        let pairings = each(crew, self.duels.iter(), |(pair, duel)| {
            let record = duel.play(batch, crew);
            (*pair, Pairing::new(pair.map(name), &record, duel.stall(&record, batch.max_frames)))
        });
        MatchupReport::new(self, pairings.into_iter().collect(), batch, file)
    }
}

/// What a budget leaves over buys one more unit in that share of the seeds, so that a small change
/// of price has a small effect.
fn force(roster: &Scenario, kind: KindId, size: Size) -> Result<Force, Error> {
    let budget = match size {
        Size::Count(count) => return Ok(Force::of(kind, count)),
        Size::Budget(budget) => budget,
    };
    let (name, cost) = (roster.kinds.get(kind).name(), u64::from(cost_of(&roster.kinds, kind)?));
    let (count, buys) = (budget / cost, format!("a budget of {} buys", thousands(budget)));
    if count == 0 {
        return Err(Error::new(format!("{buys} no `{name}`, which costs {}", thousands(cost)))
            .help("raise --budget, or name the kinds to compare"));
    }
    if count >= u64::from(limits::UNITS / 2) {
        let (count, limit) = (thousands(count), thousands(limits::UNITS));
        let message = format!("{buys} {count} of `{name}`, and a battle's limit is {limit} units");
        return Err(Error::new(message).help("lower --budget"));
    }
    Ok(Force { spare: (budget % cost) as f64 / cost as f64, ..Force::of(kind, count as u32) })
}
