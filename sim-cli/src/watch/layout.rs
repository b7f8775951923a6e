//! Where everything goes in a window of any size.
//!
//! ```text
//! header
//! +-- board -------+ +-- sides --+
//! |                | +-----------+
//! +----------------+ +-- detail -+
//! +-- log ---------+ |           |
//! +----------------+ +-----------+
//! status
//! keys
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::camera::Viewport;
use super::viewer::Viewer;

/// Any narrower, and the board has one panel under it and none beside it.
const WIDE: u16 = 72;
/// Any shorter, and the board has no panels.
const TALL: u16 = 14;
const MOST_SIDES: usize = 6;

/// A part that has no room is an empty rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panes {
    pub(super) header: Rect,
    pub(super) board: Rect,
    pub(super) view: Viewport,
    pub(super) log: Rect,
    pub(super) sides: Rect,
    pub(super) detail: Rect,
    pub(super) status: Rect,
    pub(super) keys: Rect,
}

impl Panes {
    pub(super) fn of(viewer: &Viewer<'_>) -> Self {
        let window = viewer.window;
        let [header, body, status, keys] =
            window.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]));
        let has_panels = viewer.shows_panels && window.height >= TALL;
        let is_wide = window.width >= WIDE;

        let beside = if has_panels && is_wide { (window.width / 5 * 2).clamp(32, 60) } else { 0 };
        let below = if has_panels { (body.height / 4).clamp(5, 10) } else { 0 };
        let [left, right] = body.layout(&Layout::horizontal([Fill(1), Length(beside)]));

        // The border and the rulers take their share, and the board has the rest.
        let ruler_width =
            (viewer.narrator.scenario.board.height() - 1).to_string().len() as u16 + 1;
        let inside = Rect { height: left.height - below, ..left }.inner(Margin::new(1, 1));
        let [_, inside] = inside.layout(&Layout::horizontal([Length(ruler_width), Fill(1)]));
        let [_, room] = inside.layout(&Layout::vertical([Length(1), Fill(1)]));
        let view = viewer.camera.viewport(room);

        // What a small board does not need goes to the panel under it.
        let height = if has_panels { view.area.height + 3 } else { left.height };
        let [board, mut log] = left.layout(&Layout::vertical([Length(height), Fill(1)]));
        let rows = viewer.sides.min(MOST_SIDES).min(usize::from(body.height / 5)) as u16;
        let [sides, mut detail] = right.layout(&Layout::vertical([Length(rows + 2), Fill(1)]));
        if !is_wide && viewer.selected.is_some() {
            detail = std::mem::take(&mut log);
        }
        Self { header, board, view, log, sides, detail, status, keys }
    }
}
