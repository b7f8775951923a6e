//! What `price` found, for a browser.

use crate::render::as_blocks;
use crate::render::html::{Arrow, Axis, Block, Chart, Graph, Measure, Point, Report, Series};
use crate::study::figure;
use crate::study::price::{Counter, Price, PriceReport};
use crate::words::thousands;

pub(super) fn of(report: &PriceReport) -> Report {
    let mut blocks = as_blocks(report.summary());
    let has_costs = report.prices.iter().any(|it| it.cost.is_some());
    if report.prices.iter().any(|it| it.price.is_some()) {
        let heading = if has_costs { "Prices against costs" } else { "Fair prices" };
        blocks.push(Block::Heading(heading.into()));
        blocks.push(Block::Chart(chart(&report.prices, has_costs)));
    }
    if !report.counters.is_empty() {
        blocks.push(Block::Heading("Who beats whom, at equal price".into()));
        blocks.push(Block::Graph(graph(report)));
    }
    for parts in [report.counter_parts(), report.price_parts(), report.details()] {
        blocks.extend(as_blocks(parts));
    }
    Report { title: "Prices".into(), blocks }
}

fn chart(prices: &[Price], has_costs: bool) -> Chart {
    let price = |it: &Price| {
        let figure = it.price.map(|price| price.in_words("", |it| figure(it, 1)));
        let words: Vec<_> = figure.into_iter().chain([it.remark()]).collect();
        Point::new(it.price, words.join(" ").trim_end())
    };
    let cost = |it: &Price| match it.cost {
        Some(cost) => Point::exact(cost.into(), thousands(cost)),
        None => Point::new(None, "no cost"),
    };
    let mut series = vec![Series::new("fair price", prices.iter().map(price))];
    series.extend(has_costs.then(|| Series::new("cost in the file", prices.iter().map(cost))));
    let kinds = Axis::of_words("kind", prices.iter().map(|it| &it.kind));
    Chart::new(kinds, Measure::amount("price"), series)
}

fn graph(report: &PriceReport) -> Graph {
    let (counters, cycles) = (&report.counters, &report.order.cycles);
    // The cycles come first, so that the shortest goes round the ring.
    let mut names = Vec::new();
    let mut place = |name| {
        names.iter().position(|&other| other == name).unwrap_or_else(|| {
            names.push(name);
            names.len() - 1
        })
    };
    for name in cycles.iter().flatten() {
        place(name);
    }
    let is_in_cycle = |Counter { kind, against, .. }: &Counter| {
        let mut steps = cycles.iter().flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
        steps.any(|step| step == (kind, against))
    };
    let mut arrows = Vec::new();
    for counter @ Counter { kind, against, edge } in counters {
        let by = edge.map_or("at any price".to_owned(), |edge| {
            format!("by {}", edge.in_words("x", |it| figure(it, 2)))
        });
        arrows.push(Arrow {
            ends: [place(kind), place(against)],
            edge: edge.map(|it| (it.value, format!("{}x", figure(it.value, 2)).into())),
            detail: format!("{kind} counters {against} {by}").into(),
            is_in_cycle: is_in_cycle(counter),
        });
    }
    Graph { names: names.into_iter().map(Into::into).collect(), arrows }
}
