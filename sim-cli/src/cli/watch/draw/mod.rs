//! The viewer as a screenful of characters.

mod aims;
mod board;
mod detail;
mod events;
mod frame;
mod help;
mod land;
mod panel;
mod problem;
mod readiness;
mod roll;
mod scene;
mod spot;
mod theme;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::viewer::{Dialogue, Viewer};
use theme::Theme;

/// It changes the viewer only in what drawing finds out: the window's size, and how far a panel
/// can be scrolled.
pub(super) fn draw(viewer: &mut Viewer<'_>, screen: &mut Buffer, colour: bool) {
    viewer.window = screen.area;
    let panes = viewer.panes();
    let theme = Theme::new(viewer.narrator.scenario, colour);
    frame::draw(viewer, &panes, screen);
    board::draw(viewer, &theme, &panes, screen);
    if !panes.sides.is_empty() {
        roll::draw_sides(viewer, &theme, panes.sides, screen);
    }
    if !panes.aims.is_empty() {
        aims::draw(viewer, &theme, panes.aims, screen);
    }
    if !panes.detail.is_empty() {
        viewer.detail_scroll = detail::draw(viewer, &theme, panes.detail, screen);
    }
    if !panes.log.is_empty() {
        viewer.log_scroll = events::draw(viewer, &theme, panes.log, screen);
    }
    if let Some(problem) = viewer.problem.as_ref().filter(|problem| !problem.is_hidden) {
        problem::draw(&problem.text, panes.body, screen);
    }
    if matches!(viewer.dialogue, Some(Dialogue::Help)) {
        help::draw(viewer.narrator.scenario, screen);
    }
    if !colour {
        for cell in &mut screen.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}
