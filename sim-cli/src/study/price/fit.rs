//! The prices whose ratios fit the exchanges best: least squares on their logarithms.
//!
//! `libm` gives the same logarithm on every platform, which the standard library does not promise.

use libm::{exp, log};

use crate::study::Estimate;

/// Enough for the slowest case, a chain of 40 kinds, to settle to ten digits.
const SWEEPS: usize = 4000;

/// One of the first kind is worth this many of the second.
pub(super) type Link = ([usize; 2], Estimate);

/// A price for each of `kinds`, with a geometric mean of 1. Only the largest set of kinds that
/// `links` join has prices, since nothing relates one set to another.
pub(super) fn fit(kinds: usize, links: &[Link]) -> Vec<Option<Estimate>> {
    let mut neighbours = vec![Vec::new(); kinds];
    for &([a, b], _) in links {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let sets = (0..kinds).rev().map(|kind| joined_to(kind, &neighbours));
    let members = sets.filter(|set| set.len() > 1).max_by_key(Vec::len).unwrap_or_default();

    // The logarithm of a price is a weighted sum of those of the exchanges, and so is its error.
    let price = |kind: usize| {
        let potential = potentials(kind, &members, &neighbours);
        let (mut sum, mut squares) = (0.0, 0.0);
        for &([a, b], ratio) in links {
            let (weight, [low, high]) = (potential[a] - potential[b], ratio.ends());
            let error = weight * log(high / low) / 2.0;
            (sum, squares) = (sum + weight * log(ratio.value), squares + error * error);
        }
        Estimate::between(sum - squares.sqrt(), sum, sum + squares.sqrt()).map(exp)
    };
    (0..kinds).map(|kind| members.contains(&kind).then(|| price(kind))).collect()
}

fn joined_to(kind: usize, neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut found, mut waiting) = (Vec::new(), vec![kind]);
    while let Some(next) = waiting.pop() {
        if !found.contains(&next) {
            found.push(next);
            waiting.extend(&neighbours[next]);
        }
    }
    found
}

/// Think of the links as equal resistors, with a current that enters at `source` and leaves evenly
/// at all `members`. The current along a link is its weight in that kind's price.
fn potentials(source: usize, members: &[usize], neighbours: &[Vec<usize>]) -> Vec<f64> {
    let mut potential = vec![0.0; neighbours.len()];
    for _ in 0..SWEEPS {
        for &kind in members {
            let current = f64::from(kind == source) - 1.0 / members.len() as f64;
            let around: f64 = neighbours[kind].iter().map(|&other| potential[other]).sum();
            potential[kind] = (current + around) / neighbours[kind].len() as f64;
        }
    }
    potential
}

/// The same prices in the unit of the `costs`. The kind whose cost is the median bargain keeps it,
/// so that one wrong cost moves no other. With no costs, their geometric mean is 100.
pub(super) fn in_the_unit_of(
    costs: &[Option<u32>],
    prices: &[Option<Estimate>],
) -> Vec<Option<Estimate>> {
    let unit = |(cost, price): (&Option<u32>, &Option<Estimate>)| {
        let cost = f64::from(cost.filter(|&cost| cost > 0)?);
        Some(price.as_ref()?.map(|price| cost / price))
    };
    let mut units: Vec<_> = costs.iter().zip(prices).filter_map(unit).collect();
    units.sort_by(|a, b| a.value.total_cmp(&b.value));
    let unit =
        units.get(units.len() / 2).copied().unwrap_or(Estimate { value: 100.0, interval: None });
    // The unit rests on a price, and so adds its doubt to each.
    prices.iter().map(|price| price.map(|price| price.times(unit))).collect()
}

#[cfg(test)]
mod tests {
    use approx::assert_relative_eq;

    use super::*;

    fn values(kinds: usize, links: &[([usize; 2], f64)]) -> Vec<Option<f64>> {
        let link =
            |&(pair, ratio): &(_, f64)| (pair, Estimate::between(ratio / 1.1, ratio, ratio * 1.1));
        let prices = fit(kinds, &links.iter().map(link).collect::<Vec<_>>());
        prices.iter().map(|price| price.map(|it| it.value)).collect()
    }

    #[test]
    fn a_long_chain_of_exchanges_is_fitted_exactly() {
        let prices = values(40, &(1..40).map(|kind| ([kind, kind - 1], 1.1)).collect::<Vec<_>>());
        let span = prices[39].unwrap() / prices[0].unwrap();
        assert_relative_eq!(span, 1.1_f64.powi(39), max_relative = 1e-9);
    }

    #[test]
    fn a_circle_cancels_out_and_a_smaller_set_has_no_prices() {
        let prices = values(6, &[([0, 1], 2.0), ([1, 2], 2.0), ([2, 0], 2.0), ([3, 4], 5.0)]);
        prices[..3]
            .iter()
            .for_each(|price| assert_relative_eq!(price.unwrap(), 1.0, epsilon = 1e-9));
        assert_eq!(prices[3..], [None; 3]);
    }
}
