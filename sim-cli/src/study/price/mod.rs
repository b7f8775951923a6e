//! How many of each kind one of another is worth, and the prices that fit those exchanges best.

mod exchange;
mod fit;
mod report;
mod wording;

use sim_core::KindId;

use super::arena::{Arena, Wishes};
use super::crew::each;
use super::duel::{Duel, Force};
use super::trial::{check_effort, effort};
use super::{Batch, Crew, Estimate};
use crate::{Error, Scenario};
pub(crate) use exchange::NoExchange;
use exchange::{Ladder, MOST_UNITS};
use fit::{Link, fit, in_the_unit_of};
pub(crate) use report::{Counter, Exchange, Price, PriceReport};

/// Enough to find about where an exchange lies. Measuring it corrects any slip.
const SEEDS_TO_LOCATE: u64 = 6;
/// How many of the stronger kind are fielded in the first, rough look.
const ROUGH_COUNT: u32 = 3;
/// Armies are made smaller, if the cheapest kind would otherwise need more than this many.
const LARGEST_ARMY: f64 = 100.0;
/// How many kinds of army are tried, for a kind that has no exchange.
const ESCORTS_TRIED: usize = 3;
/// Measuring an exchange usually takes this many numbers of units.
const USUAL_RUNGS: u64 = 3;

/// What one of the first kind is worth in the second, by their places among the entrants.
type Rate = ([usize; 2], Result<Estimate, NoExchange>);

pub(crate) struct Plan<'a> {
    pub(crate) roster: &'a Scenario,
    pub(crate) entrants: &'a [KindId],
    /// How many of the dearest kind make an army.
    pub(crate) count: u32,
    pub(crate) wishes: Wishes,
    /// The seeds of the search. Exchanges are measured on as many that follow them.
    pub(crate) batch: Batch,
}

/// What the battles showed, by entrant.
struct Market {
    arena: Arena,
    /// How many of a kind are fielded when it is the dearer of a pair.
    armies: Vec<u32>,
    exchanges: Vec<Rate>,
    prices: Vec<Option<Estimate>>,
    /// For a kind that is priced by what it adds to an army, the kind of that army.
    escorts: Vec<Option<usize>>,
}

impl Plan<'_> {
    /// `file` is how a command line names the roster.
    pub(crate) fn solve(&self, file: &str, crew: &dyn Crew) -> Result<PriceReport, Error> {
        let (fresh, pairs) = (self.batch.following()?, self.pairs());
        self.check(&pairs)?;
        crew.expect(pairs.len() as u64 * (USUAL_RUNGS * fresh.battles + 10 * SEEDS_TO_LOCATE));

        // An exchange depends on the size of the armies, so all are measured at about one cost.
        let rough = each(crew, pairs.into_iter(), |pair| self.rough_exchange(pair, crew));
        let armies = self.armies_of_equal_worth(&fit(self.entrants.len(), &links(&rough)));
        let largest = |(pair, ratio): &Link| ratio.value * f64::from(armies[pair[0]]);
        let largest = links(&rough).iter().map(largest).fold(self.count.into(), f64::max);
        let mut room = (largest.ceil() as u32).min(MOST_UNITS);
        let (arena, exchanges) = loop {
            let arena = self.wishes.fitting(self.roster, self.entrants, room)?;
            let exchanges = each(crew, rough.iter(), |&([a, b], ratio)| {
                let measure = |rough: Estimate| {
                    let (army, count) =
                        (Force::of(self.entrants[a], armies[a]), f64::from(armies[a]));
                    let matched = self.matching(army, b, rough.value * count, &arena, crew)?;
                    Ok(matched.map(|units| units / count))
                };
                ([a, b], ratio.and_then(measure))
            });
            let is_cramped = exchanges.iter().any(|(_, it)| *it == Err(NoExchange::NoRoom));
            if !is_cramped || self.wishes.board.is_some() || room >= MOST_UNITS {
                break (arena, exchanges);
            }
            room *= 2;
        };

        let costs: Vec<_> =
            self.entrants.iter().map(|&it| self.roster.kinds.get(it).cost()).collect();
        let prices = in_the_unit_of(&costs, &fit(costs.len(), &links(&exchanges)));
        let mut market =
            Market { arena, armies, exchanges, escorts: vec![None; prices.len()], prices };
        self.price_the_rest(&mut market, crew);
        Ok(PriceReport::new(self, &market, fresh, file))
    }

    fn pairs(&self) -> Vec<[usize; 2]> {
        let kinds = self.entrants.len();
        (0..kinds).flat_map(|a| (a + 1..kinds).map(move |b| [a, b])).collect()
    }

    fn check(&self, pairs: &[[usize; 2]]) -> Result<(), Error> {
        if pairs.is_empty() {
            return Err(Error::new("a price compares kinds, and there is only one")
                .help("name another to compare it with"));
        }
        let battles = pairs.len() as u64 * USUAL_RUNGS * 2 * self.batch.battles;
        let remedy = "lower --battles or --count, or name fewer kinds";
        check_effort(effort(battles, 4 * u64::from(self.count)), remedy)?;
        let arena = self.wishes.fitting(self.roster, self.entrants, self.count)?;
        self.entrants.iter().try_for_each(|&kind| {
            Duel::new(&arena, self.roster, [&Force::of(kind, self.count); 2]).map(drop)
        })
    }

    /// With the stronger of the two first, if there is an exchange.
    fn rough_exchange(&self, [a, b]: [usize; 2], crew: &dyn Crew) -> Rate {
        let (count, batch) = (ROUGH_COUNT.min(self.count), self.batch.part(0..SEEDS_TO_LOCATE));
        let ratio = |[a, b]: [usize; 2]| {
            let arena = |units| self.wishes.fitting(self.roster, self.entrants, units);
            let (army, kind) = (Force::of(self.entrants[a], count), self.entrants[b]);
            let ladder = Ladder { roster: self.roster, arena: &arena, army, kind, crew };
            let value = ladder.locate(count, batch)? / f64::from(count);
            Ok(Estimate { value, interval: None })
        };
        match ratio([a, b]) {
            // Fewer of the second are enough, and a fraction of one unit is no fair measure.
            Ok(it) if it.value < 1.0 => ([b, a], ratio([b, a])),
            Err(NoExchange::CannotHurt) => ([b, a], ratio([b, a])),
            found => ([a, b], found),
        }
    }

    fn armies_of_equal_worth(&self, prices: &[Option<Estimate>]) -> Vec<u32> {
        let values = || prices.iter().flatten().map(|price| price.value);
        let (cheapest, dearest) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        let most = LARGEST_ARMY.max(self.count.into());
        let worth = (dearest * f64::from(self.count)).min(cheapest * most);
        let army = |price: Estimate| (worth / price.value).round().max(1.0) as u32;
        prices.iter().map(|price| price.map_or(self.count, army)).collect()
    }

    /// How many of the entrant `kind` match an `army`: found on the search's seeds, and measured on
    /// fresh ones.
    fn matching(
        &self,
        army: Force,
        kind: usize,
        guess: f64,
        arena: &Arena,
        crew: &dyn Crew,
    ) -> Result<Estimate, NoExchange> {
        let (arena, kind) = (|_| Ok(*arena), self.entrants[kind]);
        let ladder = Ladder { roster: self.roster, arena: &arena, army, kind, crew };
        let located = ladder.locate(guess.round() as u32, self.batch.part(0..SEEDS_TO_LOCATE))?;
        ladder.measure(located, self.batch.following().expect("`solve` has checked the seeds"))
    }

    /// A kind with no exchange, such as a medic, is worth the units that it saves an army of another
    /// kind, if it clearly saves any. Kinds of middling price are tried first.
    fn price_the_rest(&self, market: &mut Market, crew: &dyn Crew) {
        let places = 0..self.entrants.len();
        let mut escorts: Vec<_> =
            places.clone().filter_map(|it| Some((it, market.prices[it]?))).collect();
        escorts.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
        let middle = escorts.len().saturating_sub(1) / 2;
        escorts.rotate_left(middle);
        escorts.truncate(ESCORTS_TRIED);

        let rest: Vec<_> = places.filter(|&it| market.prices[it].is_none()).collect();
        let found = each(crew, rest.iter(), |&kind| {
            escorts.iter().find_map(|&(escort, price)| {
                Some((escort, self.saving([kind, escort], market, crew)?.times(price)))
            })
        });
        for (kind, found) in rest.into_iter().zip(found) {
            (market.escorts[kind], market.prices[kind]) = found.unzip();
        }
    }

    /// How many of the `escort` one of `kind` is worth in their army, if it is clearly any.
    fn saving(
        &self,
        [kind, escort]: [usize; 2],
        market: &Market,
        crew: &dyn Crew,
    ) -> Option<Estimate> {
        let (escorts, helpers) = (market.armies[escort], market.armies[escort].div_ceil(4));
        let army = vec![(self.entrants[escort], escorts), (self.entrants[kind], helpers)];
        let matched =
            self.matching(Force { army, spare: 0.0 }, escort, escorts.into(), &market.arena, crew);
        let saving = matched.ok()?.map(|units| (units - f64::from(escorts)) / f64::from(helpers));
        saving.side_of(0.0).is_gt().then_some(saving)
    }
}

fn links(exchanges: &[Rate]) -> Vec<Link> {
    exchanges.iter().filter_map(|&(pair, ratio)| Some((pair, ratio.ok()?))).collect()
}
