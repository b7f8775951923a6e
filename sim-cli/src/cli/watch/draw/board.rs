//! The board, with its rulers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use sim_core::IntVector2D;

use super::panel::panel;
use super::scene::{Range, Scene};
use super::spot::{Painter, WAY};
use super::theme::{self, Theme};
use crate::cli::watch::camera::{Viewport, Zoom};
use crate::cli::watch::layout::Panes;
use crate::cli::watch::viewer::Viewer;

pub(super) fn draw(viewer: &Viewer<'_>, theme: &Theme, panes: &Panes, screen: &mut Buffer) {
    let view = &panes.view;
    if view.area.is_empty() {
        return Line::from("Window too small").render(panes.board, screen);
    }
    let title = format!("Board {}", viewer.battle().board());
    panel(&title).title_bottom(caption(viewer, view)).render(panes.board, screen);
    draw_rulers(view, panes.board, screen);

    let painter = Painter { theme, selected: viewer.selected };
    for (at, spot) in Scene::new(viewer, view).spots() {
        let (cells, tile) = (view.cells_of(at), view.tile_of(at));
        let is_light = cells.height > 1 && (tile.x + tile.y) % 2 == 1;
        screen
            .set_style(cells, Style::new().fg(theme::INK).bg(theme::GROUND[usize::from(is_light)]));
        painter.paint(spot, cells, screen);
    }
}

/// What most needs saying about this view.
fn caption(viewer: &Viewer<'_>, view: &Viewport) -> Line<'static> {
    if let Zoom::Overview(_) = view.zoom {
        let IntVector2D { x, y } = view.zoom.tiles();
        format!(" a symbol is {x} x {y} tiles; z zooms in ").into()
    } else if let Some(unit) = viewer.selected_unit() {
        let reach = match viewer.narrator.scenario.kinds.get(unit.kind).spell() {
            Some(_) => (Range::Casting.glyph(), "casting range"),
            None => (Range::Attack.glyph(), "attack area"),
        };
        let walks = viewer.thought().is_some_and(|thought| !thought.way.is_empty());
        let keys = [(Range::Vision.glyph(), "vision"), reach];
        let keys = keys.into_iter().chain(walks.then(|| (WAY.into(), "way")));
        keys.flat_map(|(glyph, meaning)| [" ".into(), glyph, format!(" {meaning} ").into()])
            .collect()
    } else if view.is_whole {
        Line::default()
    } else {
        " wasd scrolls; f shows it all ".into()
    }
}

fn draw_rulers(view: &Viewport, pane: Rect, screen: &mut Buffer) {
    let cells = view.zoom.cells();
    let widest = view.tile_of(view.size - IntVector2D::new(1, 1)).x.to_string().len() as u16;
    let every = match view.zoom {
        Zoom::Overview(_) => 10,
        Zoom::Tiles(_) if widest < cells.width => 1,
        Zoom::Tiles(_) => 5,
    };
    for spot in (0..view.size.x).map(|x| IntVector2D::new(x, 0)) {
        let x = view.tile_of(spot).x;
        let (label, left) =
            (x.to_string(), view.cells_of(spot).x + cells.width.saturating_sub(2) / 2);
        if x / view.zoom.tiles().x % every == 0 && left + (label.len() as u16) < pane.right() {
            screen.set_string(left, view.area.y - 1, label, theme::FAINT);
        }
    }
    for spot in (0..view.size.y).map(|y| IntVector2D::new(0, y)) {
        let y = view.cells_of(spot).y + (cells.height - 1) / 2;
        let margin = Rect::new(pane.x + 1, y, view.area.x - pane.x - 2, 1);
        let label = view.tile_of(spot).y.to_string().fg(theme::FAINT);
        label.into_right_aligned_line().render(margin, screen);
    }
}
