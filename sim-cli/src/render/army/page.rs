//! What `army` found, for a browser.

use crate::render::html::{Axis, Block, Chart, Measure, Point, Report, Series};
use crate::render::{Findings, as_blocks};
use crate::study::EVEN;
use crate::study::army::{ArmyReport, Bought};
use crate::words::thousands;

pub(super) fn of(report: &ArmyReport) -> Report {
    let mut blocks = as_blocks(report.outline());
    let heading = Block::Heading(format!("What {} buys, and how it scores", report.team).into());
    // Straight after the headline.
    blocks.splice(1..1, [heading, Block::Chart(chart(report))]);
    Report { title: report.scenario.as_str().into(), blocks }
}

fn chart(ArmyReport { team, kinds, armies, .. }: &ArmyReport) -> Chart {
    let scores = Series::new("", armies.iter().map(|army| Point::share(Some(army.score))));
    let axis = Axis::of_words("army", armies.iter().map(Bought::in_words));
    let part = |kind: &String| {
        let counts = armies.iter().map(|army| army.count_of(kind));
        Series::new(kind, counts.map(|count| Point::exact(count.into(), thousands(count))))
    };
    let bought = kinds.iter().filter(|kind| armies.iter().any(|army| army.count_of(kind) > 0));
    let parts = bought.map(part).collect();
    Chart { parts, ..Chart::new(axis, Measure::score(team, EVEN), vec![scores]) }
}
