//! Above the selected unit's explanation: its reload, the spells on it, and its behaviour.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sim_core::UnitView;

use super::theme;
use super::wrap::wrap;
use crate::cli::watch::viewer::Viewer;
use crate::story::outlook;
use crate::words::listed;

const METER_WIDTH: u16 = 10;

pub(super) fn lines(viewer: &Viewer<'_>, unit: &UnitView, width: usize) -> Vec<Line<'static>> {
    let (scenario, battle) = (viewer.narrator.scenario, viewer.battle());
    let kind = scenario.kinds.get(unit.kind);
    let mut lines = Vec::new();

    let longest = outlook::longest_reload(scenario, kind);
    if let Some(countdowns) = battle.countdowns(unit.id).filter(|_| longest > 0) {
        let left = u64::from(countdowns.reload);
        let mut line =
            Line::from_iter(theme::meter(longest.saturating_sub(left), longest, METER_WIDTH));
        line.push_span(match left {
            0 => " loaded".to_owned(),
            _ => format!(" reloads for {} s", scenario.seconds_in(left)),
        });
        lines.push(line);
    }

    let effects = battle.effects_on(unit.id);
    if !effects.is_empty() {
        let names = listed(effects.iter().map(|effect| effect.name), effects.len());
        lines.push(format!("Has {names}.").fg(theme::MAGIC).into());
    }

    let (rules, fired) =
        (outlook::behaviour(kind), viewer.thought().and_then(outlook::rule_that_fired));
    if rules.len() > 1 {
        let words = rules.iter().enumerate().flat_map(|(at, rule)| {
            let style = move |text: String| match Some(at) == fired {
                true => text.fg(theme::FIRE).reversed(),
                false => text.fg(theme::FAINT),
            };
            wrap(&format!("{} {rule}", at + 1), width).into_iter().map(style)
        });
        lines.extend(flow(words, width));
    }
    lines
}

/// Lines with as many of the `pieces` as fit on each.
fn flow(pieces: impl Iterator<Item = Span<'static>>, width: usize) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for piece in pieces {
        match lines.last_mut().filter(|line| line.width() + 2 + piece.width() <= width) {
            Some(line) => line.extend(["  ".into(), piece]),
            None => lines.push(piece.into()),
        }
    }
    lines
}
