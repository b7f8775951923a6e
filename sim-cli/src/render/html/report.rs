//! The page for statistics. `web/report/types.js` describes the same shapes to its script.

use std::io::{self, Write};

use serde::Serialize;

use super::Page;
use crate::render::{Hue, Table};
use crate::study::Estimate;
use crate::words::printable;

const PAGE: Page = Page {
    body: include_str!("../../../web/report/report.html"),
    styles: &[include_str!("../../../web/report/report.css")],
    scripts: &[
        include_str!("../../../web/report/table.js"),
        include_str!("../../../web/report/curves.js"),
        include_str!("../../../web/report/heat-map.js"),
        include_str!("../../../web/report/main.js"),
    ],
};

/// Everything is worded and worked out already, and the page only lays it out.
#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) title: String,
    pub(crate) blocks: Vec<Block>,
}

impl Report {
    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        PAGE.write(out, self, &[])
    }
}

#[derive(Serialize)]
#[serde(tag = "type", content = "content", rename_all = "kebab-case")]
pub(crate) enum Block {
    Heading(String),
    /// A conclusion, which stands out.
    Finding(String),
    Note(String),
    Table(Table),
    Curves(Curves),
    HeatMap(HeatMap),
}

impl Block {
    pub(crate) fn heading(text: &str) -> Self {
        Self::Heading(printable(text))
    }

    pub(crate) fn finding(text: &str) -> Self {
        Self::Finding(printable(text))
    }

    pub(crate) fn note(text: &str) -> Self {
        Self::Note(printable(text))
    }
}

/// Shares, or differences between shares, plotted against one varied key.
#[derive(Serialize)]
pub(crate) struct Curves {
    pub(crate) key: String,
    /// The key's values, and where each lies along the axis.
    pub(crate) ticks: Vec<(f64, String)>,
    /// Whether the values are margins, for which 0 is even.
    pub(crate) signed: bool,
    pub(crate) curves: Vec<Curve>,
    /// One for each curve.
    pub(crate) colours: Vec<Hue>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Curve {
    pub(crate) name: String,
    /// One for each tick, or `None` where there is nothing to measure.
    pub(crate) points: Vec<Option<Point>>,
    /// Where along the axis it crosses even, and that place in words.
    pub(crate) crossings: Vec<(f64, String)>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Point {
    #[serde(flatten)]
    pub(crate) estimate: Estimate,
    pub(crate) text: String,
}

#[derive(Serialize)]
pub(crate) struct HeatMap {
    /// The names of the rows, which are those of the columns too.
    pub(crate) names: Vec<String>,
    pub(crate) rows: Vec<Vec<Heat>>,
}

#[derive(Serialize)]
pub(crate) struct Heat {
    pub(crate) text: String,
    pub(crate) detail: String,
    /// From -1 to 1, or `None` if it is too close to call.
    pub(crate) lead: Option<f64>,
}
