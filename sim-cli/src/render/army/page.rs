//! What `army` found, for a browser.

use crate::render::html::Report;
use crate::render::{Findings, as_blocks};
use crate::study::army::ArmyReport;
use crate::words::printable;

pub(super) fn of(report: &ArmyReport) -> Report {
    Report { title: printable(&report.scenario), blocks: as_blocks(report.outline()) }
}
