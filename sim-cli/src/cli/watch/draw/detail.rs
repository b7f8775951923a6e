//! The panel beside the board: why the selected unit did what it did, or else who is fighting.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use sim_core::UnitId;

use super::panel::{inside, panel};
use super::theme::{self, Theme};
use super::wrap::wrap;
use super::{readiness, roll};
use crate::cli::watch::viewer::Viewer;
use crate::story::{DECIDED, Explanation, Section};
use crate::words::thousands;

/// With less room than this, a heading has a line to itself.
const ROOM_FOR_TWO_COLUMNS: usize = 38;

/// Returns how far it is really scrolled.
pub(super) fn draw(viewer: &Viewer<'_>, theme: &Theme, area: Rect, screen: &mut Buffer) -> usize {
    let room = inside(area);
    let (title, lines) = match viewer.selected {
        Some(unit) => about(viewer, unit, room.width.into()),
        None => ("Units".to_owned(), roll::units(viewer, theme, room.width)),
    };
    let overflow = lines.len().saturating_sub(room.height.into());
    let scroll = viewer.detail_scroll.min(overflow);
    let hint = match overflow - scroll {
        0 if scroll > 0 => " ↑ for more ".to_owned(),
        0 if viewer.selected.is_none() => " tab or a click asks why ".to_owned(),
        0 => String::new(),
        below => format!(" ↓ for {below} more "),
    };
    panel(&title).title_bottom(Line::from(hint).right_aligned()).render(area, screen);
    Text::from_iter(lines.into_iter().skip(scroll)).render(room, screen);
    scroll
}

fn about(viewer: &Viewer<'_>, unit: UnitId, width: usize) -> (String, Vec<Line<'static>>) {
    let (narrator, timeline) = (&viewer.narrator, &viewer.timeline);
    let (battle, record) = (viewer.battle(), timeline.record());
    let explanation = match record.filter(|record| record.units.contains_key(&unit)) {
        Some(record) => narrator.explain(record, unit),
        None if timeline.is_seeking() => None,
        None => narrator.introduce(battle, unit),
    };
    let Some(Explanation { title, sections }) = explanation else {
        let why = match narrator.scenario.group_of_each_unit().nth(unit.index()) {
            _ if timeline.is_seeking() => "…".to_owned(),
            Some(group) if group.arrives > battle.frame() => {
                format!("It arrives in frame {}.", thousands(group.arrives))
            }
            _ => "It died in an earlier frame.".to_owned(),
        };
        return (narrator.name(unit), wrap(&why, width).into_iter().map(Line::from).collect());
    };

    let widest = sections.iter().map(|section| section.heading.len()).max().unwrap_or(0);
    let margin = if width >= ROOM_FOR_TWO_COLUMNS { (widest + 1).min(width / 2) } else { 1 };
    let mut lines = battle.unit(unit).map_or_default(|it| readiness::lines(viewer, it, width));
    for Section { mut heading, lines: sentences } in sections {
        if heading.len() >= margin {
            lines.push(std::mem::take(&mut heading).fg(theme::FAINT).bold().into());
        }
        for sentence in sentences {
            let style = if sentence.ends_with(DECIDED) {
                Style::new().fg(theme::FIRE)
            } else {
                Style::new()
            };
            for text in wrap(&sentence, width.saturating_sub(margin)) {
                let heading = format!("{:margin$}", std::mem::take(&mut heading));
                lines.push(Line::from(vec![
                    heading.fg(theme::FAINT).bold(),
                    Span::styled(text, style),
                ]));
            }
        }
    }
    (title, lines)
}
