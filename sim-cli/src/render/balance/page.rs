//! What `balance` found, for a browser.

use crate::render::html::Report;
use crate::render::{Findings, as_blocks};
use crate::study::balance::{Balance, BalanceCurve};
use crate::words::printable;

pub(super) fn of_answer(balance: &Balance) -> Report {
    Report { title: printable(&balance.question.scenario), blocks: as_blocks(balance.outline()) }
}

pub(super) fn of_curve(curve: &BalanceCurve) -> Report {
    Report { title: printable(&curve.question.scenario), blocks: as_blocks(curve.outline()) }
}
