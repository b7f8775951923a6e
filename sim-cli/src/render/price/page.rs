//! What `price` found, for a browser.

use crate::render::html::Report;
use crate::render::{Findings, as_blocks};
use crate::study::price::PriceReport;

pub(super) fn of(report: &PriceReport) -> Report {
    Report { title: "Prices".to_owned(), blocks: as_blocks(report.outline()) }
}
