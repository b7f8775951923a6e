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
pub(super) const BLESSING: Color = Color::Indexed(22);

// These are legible on white as well as on black.
pub(super) const FAINT: Color = Color::Indexed(244);
pub(super) const FIRE: Color = Color::Indexed(208);
pub(super) const EMBERS: Color = Color::Indexed(130);
pub(super) const HEALTHY: Color = Color::Indexed(71);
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

    /// A unit's symbol, in exactly one cell whatever its kind's author chose.
    pub(super) fn symbol(&self, unit: &UnitView) -> Span<'static> {
        let fits = unit.symbol.width() == Some(1) && !unit.symbol.is_control();
        let span =
            Span::styled(if fits { unit.symbol } else { '?' }.to_string(), self.team(unit.team));
        if self.colour { span.patch_style(Modifier::BOLD) } else { span }
    }
}

/// `hp` of `max_hp` in `steps`, which is 0 only for the dead and full only for the unhurt.
fn filled(hp: u64, max_hp: u64, steps: u64) -> usize {
    (hp * steps / max_hp).max(hp.min(1)) as usize
}

fn health(hp: u64, max_hp: u64) -> Color {
    match hp * 4 / max_hp {
        0 => DYING,
        1 => HURT,
        _ => HEALTHY,
    }
}

/// An HP bar, `width` cells across.
pub(super) fn bar(hp: u64, max_hp: u64, width: u16) -> [Span<'static>; 2] {
    let halves = filled(hp, max_hp, 2 * u64::from(width));
    let left = "━".repeat(halves / 2) + &"╸".repeat(halves % 2);
    let lost = "┄".repeat(usize::from(width).saturating_sub(halves.div_ceil(2)));
    [Span::styled(left, health(hp, max_hp)), Span::styled(lost, FLOOR)]
}

/// An HP bar that stands upright in one cell.
pub(super) fn gauge(unit: &UnitView) -> Span<'static> {
    const LEVELS: [&str; 7] = [" ", "▁", "▂", "▃", "▄", "▅", "▆"];
    let (hp, max_hp) = (unit.hp.into(), unit.max_hp.into());
    Span::styled(LEVELS[filled(hp, max_hp, 6)], health(hp, max_hp))
}
