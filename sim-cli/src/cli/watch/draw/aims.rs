//! The objectives with their progress, and the next units to arrive.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::panel::{inside, panel};
use super::theme::{self, Theme};
use super::wrap::wrap;
use crate::cli::watch::viewer::Viewer;

const METER_WIDTH: u16 = 10;

pub(super) fn draw(viewer: &Viewer<'_>, theme: &Theme, area: Rect, screen: &mut Buffer) {
    let battle = viewer.battle();
    let room = inside(area);
    let fitted = |words: &str| match wrap(words, room.width.into()).as_slice() {
        [first, _, ..] => format!("{first}…"),
        _ => words.to_owned(),
    };
    let mut lines = Vec::new();
    if !viewer.waves.is_empty() {
        let next = viewer.waves.iter().find(|wave| wave.frame > battle.frame());
        let words = next.map_or("Everyone has arrived", |wave| &wave.words);
        lines.push(Line::from(fitted(words).fg(theme::FAINT)));
    }
    let shown = usize::from(room.height).saturating_sub(lines.len()) / 2;
    for aim in viewer.aims.iter().take(shown) {
        let (done, left) = aim.progress(battle);
        lines.push(Span::styled(fitted(&aim.words), theme.team(Some(aim.objective.team))).into());
        let meter = theme::meter(done, aim.whole, METER_WIDTH);
        lines.push(meter.into_iter().chain([format!(" {left}").into()]).collect());
    }
    let more = match viewer.aims.len().saturating_sub(shown) {
        0 => String::new(),
        more => format!(" and {more} more "),
    };
    let title = if viewer.aims.is_empty() { "Arrivals" } else { "Objectives" };
    panel(title).title_bottom(Line::from(more).right_aligned()).render(area, screen);
    Text::from(lines).render(room, screen);
}
