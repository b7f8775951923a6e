//! Where everything goes in a window of any size.
//!
//! ```text
//! header
//! +-- board -------+ +-- sides --+
//! |                | +-- aims ---+
//! +----------------+ +-- detail -+
//! +-- log ---------+ |           |
//! +----------------+ +-----------+
//! status
//! keys
//! ```
//!
//! The panels give up room if that lets the board be seen whole, tile by tile. A log that is left
//! with too little goes under the detail.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::camera::{Camera, Viewport};

/// Any narrower, and the board has one panel under it and none beside it.
const WIDE: u16 = 72;
/// Any shorter, and the board has no panels.
const TALL: u16 = 14;
/// The width that an explanation should have.
const EASY_TO_READ: u16 = 42;
const SHORTEST_LOG: u16 = 5;
const MOST_SIDES: usize = 6;

/// What there is to show.
pub(super) struct Contents {
    pub(super) camera: Camera,
    pub(super) shows_panels: bool,
    pub(super) has_selection: bool,
    /// How many teams there are, counting those without one as one more.
    pub(super) sides: usize,
    /// The lines that the objectives and arrivals need.
    pub(super) aims: usize,
}

/// A part that has no room is an empty rectangle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panes {
    pub(super) header: Rect,
    /// The board and all the panels.
    pub(super) body: Rect,
    pub(super) board: Rect,
    pub(super) view: Viewport,
    pub(super) log: Rect,
    pub(super) sides: Rect,
    pub(super) aims: Rect,
    pub(super) detail: Rect,
    pub(super) status: Rect,
    pub(super) keys: Rect,
}

impl Panes {
    pub(super) fn of(window: Rect, contents: &Contents) -> Self {
        let [header, body, status, keys] =
            window.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]));
        let has_panels = contents.shows_panels && window.height >= TALL;
        let is_wide = window.width >= WIDE;
        let camera = &contents.camera;

        let beside = if has_panels && is_wide { (window.width / 5 * 2).clamp(32, 60) } else { 0 };
        let below = if has_panels { (body.height / 4).clamp(SHORTEST_LOG, 10) } else { 0 };
        let room_with = |(beside, below)| {
            let most = Rect { width: body.width - beside, height: body.height - below, ..body };
            within_rulers(camera, most)
        };
        let usual = (beside, below);
        let least = (beside.min(EASY_TO_READ), if is_wide { 0 } else { below.min(SHORTEST_LOG) });
        let (beside, below) = ([usual, least].into_iter())
            .find(|&panels| camera.fits_every_tile(room_with(panels)))
            .unwrap_or(usual);
        let room = room_with((beside, below));
        let mut view = camera.viewport(room);

        // What a small board does not need goes to the panels, and it is centred in the rest.
        let spare = room.width - view.area.width;
        let wanted = if beside > 0 { usual.0.max(EASY_TO_READ) - beside } else { 0 };
        let given = spare.min(wanted);
        view.area.x += (spare - given) / 2;
        let [left, right] = body.layout(&Layout::horizontal([Fill(1), Length(beside + given)]));
        let [mut board, mut log] =
            left.layout(&Layout::vertical([Length(view.area.height + 3), Fill(1)]));
        let rows = contents.sides.min(MOST_SIDES).min(usize::from(body.height / 5)) as u16;
        let aims = contents.aims.min(usize::from(body.height / 6)) as u16;
        let heights = [Length(rows + 2), Length(if aims > 0 { aims + 2 } else { 0 }), Fill(1)];
        let [sides, aims, mut detail] = right.layout(&Layout::vertical(heights));
        if !has_panels || log.height < SHORTEST_LOG {
            board = left;
            [detail, log] = detail.layout(&Layout::vertical([Fill(1), Length(usual.1)]));
        }
        if !is_wide && contents.has_selection {
            detail = std::mem::take(&mut log);
        }
        Self { header, body, board, view, log, sides, aims, detail, status, keys }
    }
}

/// What the border and the rulers leave of `pane` for the board itself.
fn within_rulers(camera: &Camera, pane: Rect) -> Rect {
    let digits = (camera.board.height() - 1).to_string().len() as u16;
    let inside = pane.inner(Margin::new(1, 1));
    let [_, inside] = inside.layout(&Layout::horizontal([Length(digits + 1), Fill(1)]));
    let [_, room] = inside.layout(&Layout::vertical([Length(1), Fill(1)]));
    room
}
