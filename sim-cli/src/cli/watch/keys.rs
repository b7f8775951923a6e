//! What each key and click asks for.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use sim_core::{Direction, IntVector2D};

use super::layout::Panes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    PlayOrPause,
    Step(i64),
    GoTo(u64),
    Faster,
    Slower,
    Ask(Question),
    NextUnit,
    PreviousUnit,
    SelectIn(IntVector2D),
    Scroll(Direction),
    ZoomIn,
    ZoomOut,
    WholeBoard,
    Centre,
    ScrollDetail(isize),
    /// Counted back from the newest event.
    ScrollLog(isize),
    TogglePanels,
    Help,
    Cancel,
    Quit,
}

/// What a number is being typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Frame,
    Unit,
}

/// For the bottom line, the most needed first.
pub(super) const HINTS: [(&str, &str); 11] = [
    ("q", "quit"),
    ("?", "help"),
    ("space", "play/pause"),
    ("←→", "step"),
    ("+-", "speed"),
    ("g", "go to"),
    ("tab", "select"),
    ("zx", "zoom"),
    ("wasd", "scroll"),
    ("u", "find unit"),
    ("p", "panels"),
];

pub(super) const HELP: [(&str, &str); 17] = [
    ("space", "play or pause"),
    ("← →", "a frame back or forwards"),
    ("< >", "ten frames"),
    ("home end", "the first or last frame"),
    ("g", "go to a frame"),
    ("+ -", "faster or slower"),
    ("tab, click", "select a unit"),
    ("shift-tab", "select the one before"),
    ("u", "select a unit by its id"),
    ("esc", "stop a jump, or deselect"),
    ("wasd, hjkl", "scroll the board"),
    ("z x f", "zoom in, out, or to fit"),
    ("c", "centre on the unit"),
    ("↑ ↓", "scroll the explanation"),
    ("pgup pgdn", "scroll the events"),
    ("p", "hide or show the panels"),
    ("q, ctrl-c", "quit"),
];

pub(super) fn for_key(key: KeyEvent) -> Option<Action> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        // In raw mode Ctrl-C is a key like any other.
        return (key.code == KeyCode::Char('c')).then_some(Action::Quit);
    }
    Some(match key.code {
        KeyCode::Char(' ') => Action::PlayOrPause,
        KeyCode::Left | KeyCode::Char(',') => Action::Step(-1),
        KeyCode::Right | KeyCode::Char('.') => Action::Step(1),
        KeyCode::Char('<') => Action::Step(-10),
        KeyCode::Char('>') => Action::Step(10),
        KeyCode::Home => Action::GoTo(0),
        KeyCode::End => Action::GoTo(u64::MAX),
        KeyCode::Char('g') => Action::Ask(Question::Frame),
        KeyCode::Char('+' | '=') => Action::Faster,
        KeyCode::Char('-') => Action::Slower,
        KeyCode::Tab => Action::NextUnit,
        KeyCode::BackTab => Action::PreviousUnit,
        KeyCode::Char('u') => Action::Ask(Question::Unit),
        KeyCode::Esc => Action::Cancel,
        KeyCode::Char('w' | 'k') => Action::Scroll(Direction::North),
        KeyCode::Char('a' | 'h') => Action::Scroll(Direction::West),
        KeyCode::Char('s' | 'j') => Action::Scroll(Direction::South),
        KeyCode::Char('d' | 'l') => Action::Scroll(Direction::East),
        KeyCode::Char('z') => Action::ZoomIn,
        KeyCode::Char('x') => Action::ZoomOut,
        KeyCode::Char('f') => Action::WholeBoard,
        KeyCode::Char('c') => Action::Centre,
        KeyCode::Up => Action::ScrollDetail(-1),
        KeyCode::Down => Action::ScrollDetail(1),
        KeyCode::PageUp => Action::ScrollLog(3),
        KeyCode::PageDown => Action::ScrollLog(-3),
        KeyCode::Char('p') => Action::TogglePanels,
        KeyCode::Char('?') => Action::Help,
        KeyCode::Char('q') => Action::Quit,
        _ => return None,
    })
}

pub(super) fn for_mouse(mouse: MouseEvent, panes: &Panes) -> Option<Action> {
    let cell = Position::new(mouse.column, mouse.row);
    let (lines, direction) = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            return panes.view.spot_at(cell).map(Action::SelectIn);
        }
        MouseEventKind::ScrollUp => (-1, Direction::North),
        MouseEventKind::ScrollDown => (1, Direction::South),
        _ => return None,
    };
    let wheel = [
        (panes.detail, Action::ScrollDetail(lines)),
        (panes.log, Action::ScrollLog(-lines)),
        (panes.board, Action::Scroll(direction)),
    ];
    wheel.into_iter().find_map(|(pane, action)| pane.contains(cell).then_some(action))
}
