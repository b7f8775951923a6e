//! What `price` found. Every format shows this, and as JSON it is the file format.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Market, NoExchange, Plan};
use crate::study::arena::ArenaReport;
use crate::study::lineup::Lineup;
use crate::study::pecking_order::PeckingOrder;
use crate::study::{Batch, Estimate};

/// A smaller difference in worth is not called a counter, nor a wrong cost.
const WORTH_NAMING: f64 = 1.05;

#[derive(Debug, Serialize)]
pub(crate) struct PriceReport {
    pub(crate) headline: String,
    /// The first of the search's seeds.
    pub(crate) seed: u64,
    /// The first of the seeds on which exchanges are measured, each from both sides.
    pub(crate) fresh_seed: u64,
    pub(crate) seeds: u64,
    pub(crate) max_frames: u64,
    pub(crate) arena: ArenaReport,
    pub(crate) prices: Vec<Price>,
    /// Each pair, both ways.
    pub(crate) exchanges: Vec<Exchange>,
    /// The strongest first.
    pub(crate) counters: Vec<Counter>,
    /// What the counters make of the kinds that can fight.
    #[serde(flatten)]
    pub(crate) order: PeckingOrder,
    /// The same at the file's costs.
    pub(crate) at_cost: PeckingOrder,
    /// The prices as TOML.
    pub(crate) paste: String,
    /// It shows the strongest counter at equal price, or else an exchange.
    pub(crate) command: String,
}

#[derive(Debug, Serialize)]
pub(crate) struct Price {
    pub(crate) kind: String,
    pub(crate) price: Option<Estimate>,
    /// The file's.
    pub(crate) cost: Option<u32>,
    pub(crate) verdict: Option<CostVerdict>,
    /// The kind to whose army it adds this much, if it has no exchange of its own.
    pub(crate) escort: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CostVerdict {
    TooCheap,
    Fair,
    TooDear,
}

#[derive(Debug, Serialize)]
pub(crate) struct Exchange {
    pub(crate) kind: String,
    pub(crate) against: String,
    /// How many of `against` one of `kind` is worth.
    pub(crate) ratio: Option<Estimate>,
    pub(crate) why_none: Option<NoExchange>,
}

/// A kind that beats another at equal price.
#[derive(Debug, Serialize)]
pub(crate) struct Counter {
    pub(crate) kind: String,
    pub(crate) against: String,
    /// How many times its own price it matches in the other, unless no number is a match for it.
    pub(crate) edge: Option<Estimate>,
}

/// Each pair's exchange, both ways.
struct Rates(BTreeMap<[usize; 2], Result<Estimate, NoExchange>>);

impl Rates {
    fn new(market: &Market) -> Self {
        let both_ways = market.exchanges.iter().flat_map(|&([a, b], ratio)| {
            let back = ratio.map(|it| it.map(f64::recip)).map_err(NoExchange::reversed);
            [([a, b], ratio), ([b, a], back)]
        });
        Self(both_ways.collect())
    }

    /// Whether the first of the `pair` beats the second at these `prices`, and if so by what edge.
    fn lead(&self, pair: [usize; 2], prices: &[Option<f64>]) -> Option<Option<Estimate>> {
        match *self.0.get(&pair)? {
            Ok(ratio) => {
                let parity = prices[pair[0]]? / prices[pair[1]]?;
                let edge = ratio.map(|ratio| ratio / parity);
                (edge.side_of(1.0).is_gt() && edge.value >= WORTH_NAMING).then_some(Some(edge))
            }
            Err(NoExchange::CannotBeHurt | NoExchange::TooStrong) => Some(None),
            Err(_) => None,
        }
    }

    fn can_fight(&self, kind: usize) -> bool {
        let mut own = self.0.range([kind, 0]..[kind + 1, 0]);
        own.any(|(_, it)| !matches!(it, Err(NoExchange::CannotFight | NoExchange::CannotHurt)))
    }
}

impl PriceReport {
    pub(super) fn new(plan: &Plan<'_>, market: &Market, fresh: Batch, file: &str) -> Self {
        let kind = |place: usize| plan.roster.kinds.get(plan.entrants[place]);
        let name = |place: usize| kind(place).name().to_owned();
        let (places, rates) = (0..plan.entrants.len(), Rates::new(market));
        let price = |place: usize| {
            let (price, cost) = (market.prices[place], kind(place).cost());
            let verdict = price.zip(cost).map(|(price, cost)| CostVerdict::of(cost.into(), price));
            Price {
                kind: name(place),
                price,
                cost,
                verdict,
                escort: market.escorts[place].map(name),
            }
        };
        let exchange = |(&[a, b], ratio): (&[usize; 2], &Result<_, _>)| Exchange {
            kind: name(a),
            against: name(b),
            ratio: ratio.ok(),
            why_none: ratio.err(),
        };

        let prices: Vec<_> = market.prices.iter().map(|it| it.map(|it| it.value)).collect();
        let costs: Vec<_> = places.clone().map(|it| kind(it).cost().map(f64::from)).collect();
        let fighters: Vec<_> = places.clone().filter(|&it| rates.can_fight(it)).collect();
        let order = |prices: &[Option<f64>]| {
            let names: Vec<_> = fighters.iter().map(|&it| name(it)).collect();
            PeckingOrder::new(&names, |a, b| {
                rates.lead([fighters[a], fighters[b]], prices).is_some()
            })
        };
        let pairs = rates.0.keys().filter(|pair| pair.iter().all(|it| fighters.contains(it)));
        let mut leads: Vec<_> =
            pairs.filter_map(|&it| Some((it, rates.lead(it, &prices)?))).collect();
        let strength = |edge: Option<Estimate>| edge.map_or(f64::MAX, |edge| edge.value);
        leads.sort_by(|a, b| strength(b.1).total_cmp(&strength(a.1)));

        let shown = leads.iter().find(|(_, edge)| edge.is_some()).map(|&(pair, _)| pair);
        let report = Self {
            headline: String::new(),
            seed: plan.batch.seed,
            fresh_seed: fresh.seed,
            seeds: fresh.battles,
            max_frames: fresh.max_frames,
            arena: market.arena.report(
                plan.roster,
                &format!("armies worth up to {} of the dearest kind", plan.count),
            ),
            prices: places.map(price).collect(),
            exchanges: rates.0.iter().map(exchange).collect(),
            counters: (leads.iter())
                .map(|&([a, b], edge)| Counter { kind: name(a), against: name(b), edge })
                .collect(),
            order: order(&prices),
            at_cost: order(&costs),
            paste: String::new(),
            command: format!(
                "sim batch {file}{}{}",
                at_equal_price(plan, market, shown),
                fresh.as_options()
            ),
        };
        let is_own = |place| plan.roster.own.contains(&plan.entrants[place]);
        Self { headline: report.in_one_sentence(), paste: report.as_toml(is_own), ..report }
    }
}

/// The options that field a `pair`, or else the first with an exchange, at about equal price.
fn at_equal_price(plan: &Plan<'_>, market: &Market, pair: Option<[usize; 2]>) -> String {
    let first = market.exchanges.iter().find(|(_, ratio)| ratio.is_ok()).map(|&(pair, _)| pair);
    let [a, b] = pair.or(first).unwrap_or([0, 1]);
    let parity = market.prices[a].zip(market.prices[b]).map_or(1.0, |(a, b)| a.value / b.value);
    // Whole units seldom cost the same, so take the nearby numbers that come closest.
    let against = |count: u32| (f64::from(count) * parity).round().max(1.0);
    let mismatch = |&count: &u32| (against(count) / f64::from(count) - parity).abs();
    let counts = (market.armies[a].div_ceil(2)..=market.armies[a]).rev();
    let count = counts.min_by(|x, y| mismatch(x).total_cmp(&mismatch(y))).unwrap_or(1);
    let (west, east) = ([(plan.entrants[a], count)], [(plan.entrants[b], against(count) as u32)]);
    Lineup::duel(market.arena, [&west, &east], plan.roster.kinds()).as_options()
}

impl CostVerdict {
    fn of(cost: f64, price: Estimate) -> Self {
        let [low, high] = price.ends();
        if cost < low.min(price.value / WORTH_NAMING) {
            Self::TooCheap
        } else if cost > high.max(price.value * WORTH_NAMING) {
            Self::TooDear
        } else {
            Self::Fair
        }
    }
}
