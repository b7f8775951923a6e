//! The page for statistics. `web/report/types.js` describes the same shapes to its script.

use std::io::{self, Write};

use serde::Serialize;

use super::{Chart, Graph, HeatMap, Page, Text};
use crate::render::Table;

const PAGE: Page = Page {
    body: include_str!("../../../web/report/report.html"),
    styles: &[
        include_str!("../../../web/report/report.css"),
        include_str!("../../../web/report/tables.css"),
        include_str!("../../../web/report/charts.css"),
    ],
    scripts: &[
        include_str!("../../../web/report/text.js"),
        include_str!("../../../web/report/legend.js"),
        include_str!("../../../web/report/sheets.js"),
        include_str!("../../../web/report/table.js"),
        include_str!("../../../web/report/heat-map.js"),
        include_str!("../../../web/report/axes.js"),
        include_str!("../../../web/report/curves.js"),
        include_str!("../../../web/report/bars.js"),
        include_str!("../../../web/report/graph.js"),
        include_str!("../../../web/report/main.js"),
    ],
};

/// Everything is worded and worked out already, and the page only lays it out.
#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) title: Text,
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
    Heading(Text),
    /// A conclusion, which stands out.
    Finding(Text),
    Note(Text),
    /// Lines to copy.
    Code(Vec<Text>),
    Table(Table),
    Chart(Chart),
    HeatMap(HeatMap),
    Graph(Graph),
}
