//! Every key, and what the marks on the board mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::panel::{inside, panel};
use super::scene::{Mark, Range};
use super::spot::{GOAL, SPLASH, WAY};
use super::{land, theme};
use crate::Scenario;
use crate::cli::watch::keys::HELP;
use crate::story::scenery;

const KEYS_WIDTH: u16 = 39;
const LEGEND_WIDTH: u16 = 31;

pub(super) fn draw(scenario: &Scenario, screen: &mut Buffer) {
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
        (Mark::Aura.glyph(), "a spell lasts on a unit"),
        (Mark::Arrival.glyph(), "a unit arrived"),
        (GOAL.into(), "a place to reach"),
        (Mark::Death.glyph(), "a unit died"),
        ("M".reversed(), "the selected unit"),
        (Range::Vision.glyph(), "its vision"),
        (Range::Attack.glyph(), "its attack area"),
        (Range::Casting.glyph(), "its casting range"),
        (WAY.into(), "the way it means to walk"),
    ]
    .map(|(glyph, meaning)| {
        let gap = " ".repeat(4 - glyph.width());
        Line::from(vec![glyph, gap.into(), meaning.into()])
    });

    let terrains = scenario.map.iter().flat_map(|map| map.kinds());
    let terrains = terrains.filter(|terrain| !scenery::is_bare(terrain)).map(|terrain| {
        Line::from(vec![land::glyph(terrain), format!(" {}", scenery::caption(terrain)).into()])
    });
    let terrains = Text::from_iter(terrains);

    let rows = keys.len().max(legend.len()) as u16;
    let height = Length(rows + terrains.height() as u16 + 2);
    let area = screen.area.centered(Length(KEYS_WIDTH + LEGEND_WIDTH + 4), height);
    Clear.render(area, screen);
    panel("Help").title_bottom(" any key closes this ").render(area, screen);
    let [above, below] = inside(area).layout(&Layout::vertical([Length(rows), Fill(1)]));
    let [left, right] = above.layout(&Layout::horizontal([Length(KEYS_WIDTH), Fill(1)]));
    Text::from_iter(keys).render(left, screen);
    Text::from_iter(legend).render(right, screen);
    terrains.render(below, screen);
}
