//! One spot, at each size. Here a marine that was hit fires east, beside a stack of three:
//!
//! ```text
//! 6 x 3           4 x 2       2 x 1    overview
//!  -6             M4→ MTW     M▄M³     MM
//!  M4→   MTW      ━╸┄*▆▃▆
//! ━━━┄┄  ▆▃▆
//! ```

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use sim_core::{Layer, UnitId, UnitView};

use super::land;
use super::scene::{Mark, Range, Spot};
use super::theme::{self, Theme};

pub(super) const SPLASH: &str = "░";
pub(super) const WAY: &str = "•";
pub(super) const GOAL: &str = "◇";

impl Mark {
    pub(super) fn glyph(self) -> Span<'static> {
        match self {
            Self::Aura => "!".fg(theme::MAGIC).bold(),
            Self::Arrival => "▼".fg(theme::INK).bold(),
            Self::Spell => "+".fg(theme::HEALTHY).bold(),
            Self::Shot => "*".fg(theme::FIRE).bold(),
            Self::Death => "×".fg(theme::INK).bold(),
        }
    }
}

impl Range {
    pub(super) fn glyph(self) -> Span<'static> {
        match self {
            Self::Vision => ":".fg(theme::FAINT).bg(theme::VISION),
            Self::Attack => "o".fg(theme::FAINT).bg(theme::REACH),
            Self::Casting => "c".fg(theme::FAINT).bg(theme::ENCHANTED),
        }
    }
}

pub(super) struct Painter<'a> {
    pub(super) theme: &'a Theme,
    pub(super) selected: Option<UnitId>,
}

impl Painter<'_> {
    pub(super) fn paint(&self, spot: &Spot<'_>, cells: Rect, screen: &mut Buffer) {
        if let Some(Span { content, style }) = spot.terrain.map(land::glyph) {
            screen.set_style(cells, style);
            if spot.units.is_empty() {
                cells.positions().for_each(|cell| _ = screen[cell].set_symbol(&content));
            }
        }
        // A lone symbol is hard to read on a range's colour.
        let range = range_on(spot).filter(|_| spot.units.is_empty() || cells.height > 1);
        if let Some(ground) = range.and_then(|range| range.glyph().style.bg) {
            screen.set_style(cells, Style::new().bg(ground));
        }
        // Units are drawn in the last two rows. The last column keeps neighbours apart.
        let row = |y| Rect { y, height: 1, width: (cells.width - 1).max(1), ..cells };
        let (upper, lower) = (row(cells.y + (cells.height - 1) / 2), row(cells.bottom() - 1));
        let beside = |row: Rect| Rect { x: cells.right() - 1, width: 1, ..row };

        if spot.units.is_empty() {
            if spot.splashed {
                let shade = SPLASH.repeat(cells.width.into()).fg(theme::EMBERS);
                cells.rows().for_each(|row| (&shade).render(row, screen));
            }
            let floor = self.floor(spot, cells.width == 1);
            Line::from_iter(floor).centered().render(upper, screen);
        } else if cells.width == 1 {
            if spot.damage > 0 {
                screen.set_style(cells, Style::new().bg(theme::WOUND));
            }
            self.symbol(spot, self.commonest(spot)).render(cells, screen);
        } else if cells.height == 1 {
            let unit = self.foremost(spot, 1)[0];
            self.symbol(spot, unit).render(upper, screen);
            self.small_note(spot, unit).render(beside(upper), screen);
        } else {
            let (symbols, bars) = self.symbols_and_bars(spot, upper.width);
            symbols.centered().render(upper, screen);
            bars.centered().render(lower, screen);
            Line::from_iter(self.tracer(spot)).render(beside(upper), screen);
            Line::from_iter(spot.mark.map(Mark::glyph)).render(beside(lower), screen);
            if cells.height > 2 {
                change_in_hp(spot, upper.width).centered().render(row(cells.y), screen);
            }
        }
    }

    /// What an empty spot shows.
    fn floor(&self, spot: &Spot<'_>, is_overview: bool) -> Option<Span<'static>> {
        let is_bare = !spot.splashed && spot.terrain.is_none();
        let dot = (is_bare && !is_overview).then(|| "·".fg(theme::FLOOR));
        let event = spot.mark.map(Mark::glyph).or(self.tracer(spot));
        let way = spot.is_on_the_way.then(|| WAY.fg(theme::INK));
        let goal = spot.goal_of.map(|team| Span::styled(GOAL, self.theme.team(Some(team))));
        let range = range_on(spot).filter(|_| is_bare || !self.theme.colour);
        event.or(way).or(goal).or(range.map(Range::glyph)).or(dot)
    }

    fn tracer(&self, spot: &Spot<'_>) -> Option<Span<'static>> {
        spot.tracer.map(|tracer| Span::styled(tracer.arrow, self.theme.team(tracer.team)))
    }

    fn symbol(&self, spot: &Spot<'_>, unit: &UnitView) -> Span<'static> {
        let symbol = self.theme.symbol(unit);
        if Some(unit.id) == self.selected {
            symbol.patch_style(Modifier::REVERSED)
        } else if spot.victims.contains(&unit.id) {
            symbol.bg(theme::WOUND)
        } else if spot.mark == Some(Mark::Spell) {
            symbol.bg(theme::BLESSING)
        } else if spot.mark == Some(Mark::Aura) {
            symbol.bg(theme::ENCHANTED)
        } else {
            symbol
        }
    }

    /// The one cell beside a symbol: a stack's size, or a mark that no colour shows, or the HP.
    fn small_note(&self, spot: &Spot<'_>, unit: &UnitView) -> Span<'static> {
        match spot.mark {
            _ if spot.units.len() > 1 => stack_size(spot),
            Some(mark) if !self.theme.colour || mark == Mark::Arrival => mark.glyph(),
            _ => theme::gauge(unit),
        }
    }

    fn symbols_and_bars(&self, spot: &Spot<'_>, width: u16) -> (Line<'static>, Line<'static>) {
        let room = usize::from(width);
        if let [unit] = spot.units[..] {
            let symbol = self.symbol(spot, unit);
            let id = Some(unit.id.to_string()).filter(|id| id.len() < room);
            let id = id.map(|id| Span::styled(id, symbol.style));
            let bar = theme::bar(unit.hp.into(), unit.max_hp.into(), width);
            return ([symbol].into_iter().chain(id).collect(), bar.into_iter().collect());
        }
        let overflows = spot.units.len() > room;
        let units = self.foremost(spot, room - usize::from(overflows));
        let symbols = units.iter().map(|unit| self.symbol(spot, unit));
        let gauges = units.iter().map(|unit| theme::gauge(unit));
        (
            symbols.chain(overflows.then(|| stack_size(spot))).collect(),
            gauges.chain(overflows.then(|| " ".into())).collect(),
        )
    }

    /// The first `count` of a stack, with the selected unit on top and the mines at the bottom.
    fn foremost<'u>(&self, spot: &Spot<'u>, count: usize) -> Vec<&'u UnitView> {
        let mut units = spot.units.clone();
        units.sort_by_key(|unit| (Some(unit.id) != self.selected, unit.hidden));
        units.truncate(count);
        units
    }

    /// Who stands for a crowd: the selected unit, or else one of the commonest team and kind.
    fn commonest<'u>(&self, spot: &Spot<'u>) -> &'u UnitView {
        let mut counts = BTreeMap::<_, u32>::new();
        for unit in &spot.units {
            *counts.entry((unit.team, unit.kind)).or_default() += 1;
        }
        let weight =
            |unit: &&UnitView| (Some(unit.id) == self.selected, counts[&(unit.team, unit.kind)]);
        spot.units.iter().copied().max_by_key(weight).expect("the spot is not empty")
    }
}

/// Walls and water keep their look, because no one walks there to be seen.
fn range_on(spot: &Spot<'_>) -> Option<Range> {
    spot.range.filter(|_| spot.terrain.is_none_or(|terrain| terrain.ground.admits(Layer::Ground)))
}

/// Raised, so that it is not taken for an id.
fn stack_size(spot: &Spot<'_>) -> Span<'static> {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(spot.units.len()).unwrap_or('#').to_string().fg(theme::INK)
}

/// "-12+5", or nothing if that would not fit in `width`.
fn change_in_hp(spot: &Spot<'_>, width: u16) -> Line<'static> {
    let damage = (spot.damage > 0).then(|| format!("-{}", spot.damage).fg(theme::FIRE));
    let healing = (spot.healing > 0).then(|| format!("+{}", spot.healing).fg(theme::HEALTHY));
    let line: Line<'_> = damage.into_iter().chain(healing).collect();
    if line.width() <= width.into() { line } else { Line::default() }
}
