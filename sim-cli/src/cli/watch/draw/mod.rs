//! The viewer as a screenful of characters.

mod board;
mod detail;
mod events;
mod frame;
mod help;
mod roll;
mod scene;
mod spot;
mod theme;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

use super::layout::Panes;
use super::viewer::{Dialogue, Viewer};
use theme::Theme;

/// It changes the viewer only in what drawing finds out: the window's size, and how far a panel
/// can be scrolled.
pub(super) fn draw(viewer: &mut Viewer<'_>, screen: &mut Buffer, colour: bool) {
    viewer.window = screen.area;
    let panes = Panes::of(viewer);
    let theme = Theme::new(viewer.narrator.scenario, colour);
    frame::draw(viewer, &panes, screen);
    board::draw(viewer, &theme, &panes, screen);
    if !panes.sides.is_empty() {
        roll::draw_sides(viewer, &theme, panes.sides, screen);
    }
    if !panes.detail.is_empty() {
        viewer.detail_scroll = detail::draw(viewer, &theme, panes.detail, screen);
    }
    if !panes.log.is_empty() {
        viewer.log_scroll = events::draw(viewer, &theme, panes.log, screen);
    }
    if matches!(viewer.dialogue, Some(Dialogue::Help)) {
        help::draw(screen);
    }
    if !colour {
        for cell in &mut screen.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

/// The box around a panel.
fn panel<'a>(title: &str) -> Block<'a> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
        .padding(Padding::horizontal(1))
        .title(Line::from(format!(" {title} ")).fg(Color::Reset).bold())
}

/// The room for text in a [`panel`].
fn inside(area: Rect) -> Rect {
    panel("").inner(area)
}
