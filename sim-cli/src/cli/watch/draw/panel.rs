//! The box around a panel.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

use super::theme;

pub(super) fn panel<'a>(title: &str) -> Block<'a> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
        .padding(Padding::horizontal(1))
        .title(Line::from(format!(" {title} ")).fg(Color::Reset).bold())
}

/// The room for text in a [`panel`].
pub(super) fn inside(area: Rect) -> Rect {
    panel("").inner(area)
}
