//! Prices in sentences, and as lines to paste.

use super::report::{CostVerdict, Exchange, Price};
use super::{MOST_UNITS, NoExchange, PriceReport};
use crate::study::pecking_order::cycle_in_words;
use crate::words::{counted, listed, thousands};

const MOST_LISTED: usize = 6;

impl Price {
    /// The price as a `cost`, which is a whole number.
    pub(crate) fn whole(&self) -> Option<u64> {
        self.price.map(|price| price.value.round().max(1.0) as u64)
    }

    /// What there is to say of it, in a few words.
    pub(crate) fn remark(&self) -> String {
        let verdict = match self.verdict {
            _ if self.price.is_none() => Some("no price"),
            Some(CostVerdict::TooCheap) => Some("too cheap"),
            Some(CostVerdict::TooDear) => Some("too dear"),
            Some(CostVerdict::Fair) => Some("fair"),
            None => None,
        };
        let basis = self.escort.as_ref().map(|it| format!("by what it adds to an army of {it}"));
        verdict.map(str::to_owned).into_iter().chain(basis).collect::<Vec<_>>().join(", ")
    }
}

impl Exchange {
    /// Why there is none, in a few words.
    pub(crate) fn obstacle(&self) -> Option<String> {
        let (kind, against) = (&self.kind, &self.against);
        Some(match self.why_none? {
            NoExchange::CannotFight => "cannot fight".to_owned(),
            NoExchange::CannotHurt => format!("{kind} never hurts {against}"),
            NoExchange::CannotBeHurt => format!("{against} never hurts {kind}"),
            NoExchange::OneSided => "only one can hurt the other".to_owned(),
            NoExchange::Stalls => "most battles stall".to_owned(),
            NoExchange::TooStrong => format!("{MOST_UNITS} of {against} are no match"),
            NoExchange::TooWeak => format!("{MOST_UNITS} of {kind} are no match"),
            NoExchange::NoRoom => "the board is too small".to_owned(),
        })
    }
}

impl PriceReport {
    pub(super) fn in_one_sentence(&self) -> String {
        let priced = || self.prices.iter().filter_map(|it| Some((it, thousands(it.whole()?))));
        let judged = |verdict, fault: &str| {
            let kinds = priced().filter(|(it, _)| it.verdict == Some(verdict));
            let kinds: Vec<_> = kinds
                .map(|(it, price)| {
                    format!("{} ({}, worth {price})", it.kind, thousands(it.cost.unwrap_or(0)))
                })
                .collect();
            let verb = if kinds.len() == 1 { "is" } else { "are" };
            (!kinds.is_empty()).then(|| format!("{} {verb} {fault}", listed(&kinds, MOST_LISTED)))
        };
        let faults =
            [judged(CostVerdict::TooCheap, "too cheap"), judged(CostVerdict::TooDear, "too dear")];
        let faults: Vec<_> = faults.into_iter().flatten().collect();
        if priced().next().is_none() {
            "No kind has a price, because no two of them have an exchange.".to_owned()
        } else if !faults.is_empty() {
            format!("In this arena, {}.", faults.join(", and "))
        } else if priced().all(|(it, _)| it.cost.is_some()) {
            "In this arena, no kind is clearly too cheap or too dear.".to_owned()
        } else {
            let prices = priced().map(|(it, price)| format!("{price} for {}", it.kind));
            format!("In this arena, fair prices are {}.", listed(prices, MOST_LISTED))
        }
    }

    /// What no price can fix, and what the file's costs do, a sentence each.
    pub(crate) fn findings(&self) -> Vec<String> {
        let cycles = self.order.cycles.iter().take(MOST_LISTED);
        let mut findings: Vec<_> =
            cycles.map(|it| format!("At these prices, {}.", cycle_in_words(it))).collect();
        if self.counters.is_empty() {
            findings.push("At these prices, no kind counters another.".to_owned());
        }
        findings.extend(self.order.extremes().map(|it| format!("At any price, {it}.")));
        if self.at_cost.extremes() != self.order.extremes() {
            findings
                .extend(self.at_cost.extremes().map(|it| format!("At the file's costs, {it}.")));
        }
        let unpriced = self.prices.iter().filter(|it| it.price.is_none()).map(|it| &it.kind);
        if unpriced.clone().next().is_some() {
            findings.push(format!(
                "There is no price for {}: neither an exchange nor a place in an army gives a measure.",
                listed(unpriced, MOST_LISTED)
            ));
        }
        findings
    }

    /// How the figures were come by.
    pub(crate) fn method(&self) -> String {
        format!(
            "Each exchange is measured on {} from {}, which the search never saw, each played from both sides. Brackets hold 95% intervals.",
            counted(self.seeds, "seed"),
            self.fresh_seed
        )
    }

    /// A kind that is not the file's own is replaced by one that is based on it.
    pub(super) fn as_toml(&self, is_own: impl Fn(usize) -> bool) -> String {
        let table = |(place, price): (usize, &Price)| {
            let quoted = serde_json::Value::from(price.kind.as_str()).to_string();
            let is_bare = price.kind.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            let key = if is_bare { &price.kind } else { &quoted };
            let base = if is_own(place) { String::new() } else { format!("base = {quoted}\n") };
            Some(format!("[kinds.{key}]\n{base}cost = {}\n", price.whole()?))
        };
        self.prices.iter().enumerate().filter_map(table).collect()
    }
}
