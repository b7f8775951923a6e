//! The event log, with the newest at the bottom.

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use sim_core::Event;

use super::panel::{inside, panel};
use super::theme::{self, Theme};
use super::wrap::wrap;
use crate::cli::watch::viewer::Viewer;

/// Returns how far it is really scrolled.
pub(super) fn draw(viewer: &Viewer<'_>, theme: &Theme, area: Rect, screen: &mut Buffer) -> usize {
    let (entries, room) = (&viewer.timeline.shown().log.entries, inside(area));
    let scroll = viewer.log_scroll.min(entries.len().saturating_sub(1));
    let digits = viewer.timeline.frame().to_string().len();

    let mut lines = VecDeque::new();
    for (frame, event) in entries.iter().rev().skip(scroll) {
        let actor = &viewer.narrator.cast[event.parties().0.index()];
        let style = match event {
            _ if *frame < viewer.timeline.frame() => Style::new().fg(theme::FAINT),
            Event::Died { .. } => Style::new().bold(),
            _ => Style::new(),
        };
        let text =
            wrap(&viewer.narrator.event(event), usize::from(room.width).saturating_sub(digits + 3));
        if lines.len() + text.len() > room.height.into() && !lines.is_empty() {
            break;
        }
        for (index, text) in text.into_iter().enumerate().rev() {
            let margin = match index {
                0 => vec![Span::styled(format!("{frame:>digits$} "), style), theme.symbol(actor)],
                _ => vec![" ".repeat(digits + 2).into()],
            };
            let text = Span::styled(format!(" {text}"), style);
            lines.push_front(margin.into_iter().chain([text]).collect::<Line<'_>>());
        }
    }
    if entries.is_empty() {
        lines.push_back("No one has been hit yet.".fg(theme::FAINT).into());
    }
    let newer = if scroll > 0 { format!(" {scroll} newer: pgdn ") } else { String::new() };
    panel("Events").title_bottom(Line::from(newer).right_aligned()).render(area, screen);
    Text::from_iter(lines).render(room, screen);
    scroll
}
