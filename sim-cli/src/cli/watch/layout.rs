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
/// The width that an explanation should have.
const EASY_TO_READ: u16 = 42;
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
        let most = Rect { width: body.width - beside, height: body.height - below, ..body };
        let room = within_rulers(viewer, most);
        let mut view = viewer.camera.viewport(room);

        // What a small board does not need goes to the panels, and it is centred in the rest.
        let spare = room.width - view.area.width;
        let wanted = if beside > 0 { EASY_TO_READ.saturating_sub(beside) } else { 0 };
        let given = spare.min(wanted);
        view.area.x += (spare - given) / 2;
        let [left, right] = body.layout(&Layout::horizontal([Fill(1), Length(beside + given)]));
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

/// What the border and the rulers leave of `pane` for the board itself.
fn within_rulers(viewer: &Viewer<'_>, pane: Rect) -> Rect {
    let digits = (viewer.narrator.scenario.board.height() - 1).to_string().len() as u16;
    let inside = pane.inner(Margin::new(1, 1));
    let [_, inside] = inside.layout(&Layout::horizontal([Length(digits + 1), Fill(1)]));
    let [_, room] = inside.layout(&Layout::vertical([Length(1), Fill(1)]));
    room
}
