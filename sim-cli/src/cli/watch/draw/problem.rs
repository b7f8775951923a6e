//! What is wrong with the file, over the foot of the last good battle.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::panel::{inside, panel};
use super::theme;
use super::wrap::wrap;

pub(super) fn draw(problem: &str, body: Rect, screen: &mut Buffer) {
    let width = usize::from(inside(body).width);
    // A line that fits is left as it is, so that a caret stays under what it points at.
    let fitted =
        |line: &str| if line.width() <= width { vec![line.to_owned()] } else { wrap(line, width) };
    let text: Text<'_> = problem.lines().flat_map(fitted).collect();
    let height = u16::try_from(text.height() + 2).unwrap_or(body.height);
    let [_, area] = body.layout(&Layout::vertical([Fill(1), Length(height)]));
    Clear.render(area, screen);
    panel("The file has an error")
        .border_style(theme::DYING)
        .title_bottom(Line::from(" esc hides this ").right_aligned())
        .render(area, screen);
    text.render(inside(area), screen);
}
