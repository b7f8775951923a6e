//! Every key, and what the marks on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::panel::{inside, panel};
use super::scene::{Mark, Range};
use super::spot::SPLASH;
use super::theme;
use crate::cli::watch::keys::HELP;

const KEYS_WIDTH: u16 = 39;
const LEGEND_WIDTH: u16 = 31;

pub(super) fn draw(screen: &mut Buffer) {
    let keys =
        HELP.map(|(keys, action)| Line::from(vec![format!("{keys:12}").bold(), action.into()]));
    let legend = [
        ("M4".bold(), "a unit's symbol and id"),
        ("━╸".fg(theme::HEALTHY), "its HP"),
        ("M▄".into(), "the same, zoomed out"),
        ("MT".bold(), "two units on one tile"),
        ("M³".into(), "three on one tile"),
        ("M#".into(), "ten or more"),
        ("→".into(), "a shot or spell on its way"),
        (Mark::Shot.glyph(), "a shot lands"),
        (SPLASH.fg(theme::EMBERS), "splash"),
        (Mark::Spell.glyph(), "a spell lands"),
        (Mark::Death.glyph(), "a unit died"),
        ("M".reversed(), "the selected unit"),
        (Range::Vision.glyph(), "its vision"),
        (Range::Attack.glyph(), "its attack area"),
    ]
    .map(|(glyph, meaning)| {
        let gap = " ".repeat(4 - glyph.width());
        Line::from(vec![glyph, gap.into(), meaning.into()])
    });

    let area =
        screen.area.centered(Length(KEYS_WIDTH + LEGEND_WIDTH + 4), Length(HELP.len() as u16 + 2));
    Clear.render(area, screen);
    panel("Help").title_bottom(" any key closes this ").render(area, screen);
    let [left, right] = inside(area).layout(&Layout::horizontal([Length(KEYS_WIDTH), Fill(1)]));
    Text::from_iter(keys).render(left, screen);
    Text::from_iter(legend).render(right, screen);
}
