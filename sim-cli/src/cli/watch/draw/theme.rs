//! Colours and bars. Whatever a colour says, a character says too, for those who have none.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use sim_core::{TeamId, UnitView};
use unicode_width::UnicodeWidthChar;

use crate::Scenario;
use crate::render::{Hue, hues_for};

// The board brings its own dark ground, so that it reads the same in a light terminal.
pub(super) const GROUND: [Color; 2] = [Color::Indexed(233), Color::Indexed(234)];
pub(super) const INK: Color = Color::Indexed(255);
pub(super) const FLOOR: Color = Color::Indexed(239);
pub(super) const VISION: Color = Color::Indexed(237);
pub(super) const REACH: Color = Color::Indexed(23);
pub(super) const WOUND: Color = Color::Indexed(52);
pub(super) const BLESSING: Color = Color::Indexed(28);
pub(super) const ENCHANTED: Color = Color::Indexed(54);

// These are legible on white as well as on black.
pub(super) const FAINT: Color = Color::Indexed(244);
pub(super) const FIRE: Color = Color::Indexed(208);
pub(super) const EMBERS: Color = Color::Indexed(130);
pub(super) const HEALTHY: Color = Color::Indexed(71);
pub(super) const MAGIC: Color = Color::Indexed(135);
const HURT: Color = Color::Indexed(178);
pub(super) const DYING: Color = Color::Indexed(196);

/// What tells teams apart where there is no colour.
const TYPEFACES: [Modifier; 6] = [
    Modifier::BOLD,
    Modifier::UNDERLINED,
    Modifier::ITALIC,
    Modifier::BOLD.union(Modifier::UNDERLINED),
    Modifier::BOLD.union(Modifier::ITALIC),
    Modifier::ITALIC.union(Modifier::UNDERLINED),
];

pub(super) struct Theme {
    pub(super) colour: bool,
    /// By team.
    hues: Vec<Hue>,
}

impl Theme {
    pub(super) fn new(scenario: &Scenario, colour: bool) -> Self {
        Self { colour, hues: hues_for(&scenario.teams) }
    }

    pub(super) fn team(&self, team: Option<TeamId>) -> Style {
        let Some(team) = team else { return Style::new() };
        if !self.colour {
            return TYPEFACES[team.index() % TYPEFACES.len()].into();
        }
        Style::new().fg(Color::Indexed(self.hues[team.index()].in_a_terminal()))
    }

    pub(super) fn symbol(&self, unit: &UnitView) -> Span<'static> {
        let span = Span::styled(one_cell(unit.symbol), self.team(unit.team));
        if self.colour { span.patch_style(Modifier::BOLD) } else { span }
    }
}

/// A symbol in exactly one cell, whatever its author chose.
pub(super) fn one_cell(symbol: char) -> String {
    let fits = symbol.width() == Some(1) && !symbol.is_control();
    if fits { symbol } else { '?' }.to_string()
}

/// `hp` of `max_hp` in `steps`, which is 0 only for the dead and full only for the unhurt.
fn filled(hp: u64, max_hp: u64, steps: u64) -> usize {
    (hp * steps / max_hp).max(hp.min(1)) as usize
}

fn health(hp: u64, max_hp: u64) -> Color {
    match hp * 4 / max_hp.max(1) {
        0 => DYING,
        1 => HURT,
        _ => HEALTHY,
    }
}

/// A bar, `width` cells across, that fills as `done` nears `needed`.
pub(super) fn meter(done: u64, needed: u64, width: u16) -> [Span<'static>; 2] {
    let halves = filled(done, needed.max(1), 2 * u64::from(width));
    let left = "━".repeat(halves / 2) + &"╸".repeat(halves % 2);
    let lost = "┄".repeat(usize::from(width).saturating_sub(halves.div_ceil(2)));
    [left.into(), Span::styled(lost, FLOOR)]
}

/// The same for HP.
pub(super) fn bar(hp: u64, max_hp: u64, width: u16) -> [Span<'static>; 2] {
    let [left, lost] = meter(hp, max_hp, width);
    [left.style(health(hp, max_hp)), lost]
}

/// An HP bar that stands upright in one cell.
pub(super) fn gauge(unit: &UnitView) -> Span<'static> {
    const LEVELS: [&str; 7] = [" ", "▁", "▂", "▃", "▄", "▅", "▆"];
    let (hp, max_hp) = (unit.hp.into(), unit.max_hp.into());
    Span::styled(LEVELS[filled(hp, max_hp, 6)], health(hp, max_hp))
}
