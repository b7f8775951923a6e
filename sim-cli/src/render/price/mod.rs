//! What `price` found, in each format.

mod page;

use std::io;

use super::html::Report;
use super::{Cell, Findings, Out, Part, Table, csv_cells, or_dash, text_cell, write_csv};
use crate::study::price::{Exchange, PriceReport};
use crate::study::{Estimate, figure};
use crate::words::thousands;

impl Findings for PriceReport {
    fn outline(&self) -> Vec<Part> {
        [self.summary(), self.price_parts(), self.counter_parts(), self.details()]
            .into_iter()
            .flatten()
            .collect()
    }

    /// One figure a row, which is the shape that a pivot table wants.
    fn write_csv(&self, out: &mut Out<'_>) -> io::Result<()> {
        let header = ["kind", "against", "measure", "value", "low", "high", "remark"];
        let mut rows = vec![header.map(String::from).to_vec()];
        let mut add = |names: [&str; 3], figure: Option<Estimate>, remark: &str| {
            rows.push(
                [&names.map(text_cell)[..], &csv_cells(figure), &[text_cell(remark)]].concat(),
            );
        };
        for it in &self.prices {
            add([&it.kind, "", "price"], it.price, &it.remark());
            add(
                [&it.kind, "", "cost"],
                it.cost.map(|it| Estimate { value: it.into(), interval: None }),
                "",
            );
        }
        for it in &self.exchanges {
            add([&it.kind, &it.against, "ratio"], it.ratio, &it.obstacle().unwrap_or_default());
        }
        for it in &self.counters {
            add([&it.kind, &it.against, "counter"], it.edge, "");
        }
        add(["", "", "arena"], None, &self.arena.description);
        write_csv(out, rows)
    }

    fn page(&self) -> Report {
        page::of(self)
    }
}

impl PriceReport {
    fn summary(&self) -> Vec<Part> {
        vec![
            Part::Finding(self.headline.clone()),
            Part::Note(format!("Arena: {}. Prices depend on it.", self.arena.description)),
            Part::Note(self.method()),
        ]
    }

    fn price_parts(&self) -> Vec<Part> {
        let mut table =
            Table::new().words(["kind"]).estimates(["price"]).numbers(["cost"]).words([""]);
        for it in &self.prices {
            let mut cells = vec![Cell::from(&it.kind)];
            cells.extend(or_dash(it.price.map(|price| price.cells("", |it| figure(it, 1)))));
            cells.extend([it.cost.map_or("-".into(), thousands), it.remark()].map(Cell::from));
            table.row(cells);
        }
        let unit = if self.prices.iter().any(|it| it.verdict.is_some()) {
            "Only the ratios of prices mean anything, so the kind that is the median bargain keeps its cost."
        } else {
            "Only the ratios of prices mean anything, so they are scaled to a geometric mean of 100."
        };
        vec![Part::Table("Prices", table), Part::Note(unit.into())]
    }

    fn counter_parts(&self) -> Vec<Part> {
        let mut table =
            Table::new().words(["kind", "counters"]).naming_rows().estimates(["by"]).words([""]);
        for it in &self.counters {
            let edge = it.edge.map(|edge| edge.cells("x", |it| figure(it, 2)));
            let remark = if it.edge.is_none() { "at any price" } else { "" };
            let names = [&it.kind, &it.against].map(Cell::from);
            table.row(names.into_iter().chain(or_dash(edge)).chain([remark.into()]));
        }
        let note = "What no price can fix: it takes this many times a kind's price in the other to match it.";
        let mut parts = vec![Part::Table("Counters", table), Part::Note(note.into())];
        parts.retain(|_| !self.counters.is_empty());
        parts.extend(self.findings().into_iter().map(Part::Finding));
        parts
    }

    fn details(&self) -> Vec<Part> {
        let mut table = Table::new().words(["one"]).estimates(["is worth"]).words(["of", ""]);
        // Each pair once, with the stronger first.
        let is_shown = |it: &&Exchange| match it.ratio {
            Some(ratio) if ratio.value != 1.0 => ratio.value > 1.0,
            _ => it.kind < it.against,
        };
        for it in self.exchanges.iter().filter(is_shown) {
            let mut cells = vec![Cell::from(&it.kind)];
            cells.extend(or_dash(it.ratio.map(|ratio| ratio.cells("", |it| figure(it, 2)))));
            cells.extend([it.against.clone(), it.obstacle().unwrap_or_default()].map(Cell::from));
            table.row(cells);
        }
        let mut parts = vec![Part::Table("Exchanges", table)];
        if !self.paste.is_empty() {
            parts.push(Part::Code(
                "To use these prices, put each in its kind's table:".into(),
                self.paste.clone(),
            ));
        }
        let shown = if self.counters.iter().any(|it| it.edge.is_some()) {
            "the strongest counter"
        } else {
            "one pair"
        };
        parts.push(Part::Code(
            format!("To see {shown}, at about equal price:"),
            self.command.clone(),
        ));
        parts
    }
}
