//! Who is left, and with how much HP: by team, by kind, or one by one.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use sim_core::UnitView;
use unicode_width::UnicodeWidthChar;

use super::theme::{self, Theme};
use super::{inside, panel};
use crate::text::thousands;
use crate::watch::viewer::Viewer;

/// With more units than this, they are counted by kind.
const MOST_NAMED: usize = 40;
const MOST_KINDS: usize = 200;

/// Some units taken together.
struct Tally<'a> {
    first: &'a UnitView,
    spawned: u64,
    alive: u64,
    hp: u64,
    max_hp: u64,
}

impl Tally<'_> {
    fn headcount(&self) -> String {
        format!("{}/{}", thousands(self.alive), thousands(self.spawned))
    }
}

fn tally<'a, K: Ord>(viewer: &'a Viewer<'_>, group: impl Fn(&UnitView) -> K) -> Vec<Tally<'a>> {
    let (battle, mut tallies) = (viewer.battle(), BTreeMap::new());
    for first in &viewer.narrator.cast {
        let empty = Tally { first, spawned: 0, alive: 0, hp: 0, max_hp: 0 };
        let (tally, now) = (tallies.entry(group(first)).or_insert(empty), battle.unit(first.id));
        tally.spawned += 1;
        tally.alive += u64::from(now.is_some());
        tally.hp += now.map_or(0, |unit| u64::from(unit.hp));
        tally.max_hp += u64::from(first.max_hp);
    }
    tallies.into_values().collect()
}

pub(super) fn draw_sides(viewer: &Viewer<'_>, theme: &Theme, area: Rect, screen: &mut Buffer) {
    let (mut sides, room) = (tally(viewer, |unit| unit.team), inside(area));
    let left_out = sides.len().saturating_sub(room.height.into());
    if left_out > 0 {
        sides.sort_by_key(|side| std::cmp::Reverse(side.hp));
        sides.truncate(room.height.into());
    }
    let row = |side: &Tally<'_>| {
        let team = side.first.team;
        let name = team.map_or("no team".to_owned(), |it| viewer.narrator.scenario.team_name(it));
        (
            Span::styled("■", theme.team(team)),
            Span::styled(name, theme.team(team)),
            side.headcount(),
        )
    };
    let more =
        if left_out > 0 { format!(" and {} weaker ", thousands(left_out)) } else { String::new() };
    panel("Teams").title_bottom(Line::from(more).right_aligned()).render(area, screen);
    Text::from(table(&sides, room.width, row)).render(room, screen);
}

pub(super) fn units(viewer: &Viewer<'_>, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let narrator = &viewer.narrator;
    if narrator.cast.len() <= MOST_NAMED {
        return table(&tally(viewer, |unit| unit.id), width, |Tally { first, hp, .. }| {
            let hp = if *hp > 0 { format!("{} HP", thousands(hp)) } else { "dead".to_owned() };
            (theme.symbol(first), narrator.name(first.id).into(), hp)
        });
    }
    let kinds = tally(viewer, |unit| (unit.team, unit.kind));
    let (shown, rest) = kinds.split_at(kinds.len().min(MOST_KINDS));
    let mut lines = table(shown, width, |kind| {
        let name = narrator.scenario.cohort_name(kind.first.team, kind.first.kind);
        (theme.symbol(kind.first), name.into(), kind.headcount())
    });
    lines.extend((!rest.is_empty()).then(|| format!("and {} more", thousands(rest.len())).into()));
    lines
}

/// A line for each tally: the symbol, name and figure that `describe` gives, and an HP bar.
fn table(
    tallies: &[Tally<'_>],
    width: u16,
    describe: impl Fn(&Tally<'_>) -> (Span<'static>, Span<'static>, String),
) -> Vec<Line<'static>> {
    let rows: Vec<_> = tallies.iter().map(describe).collect();
    let bar_width = width / 5;
    let figure_width = rows.iter().map(|(.., figure)| figure.len()).max().unwrap_or(0);
    let name_width = usize::from(width - bar_width).saturating_sub(figure_width + 4);
    let line = |((symbol, name, figure), tally): ((_, Span<'_>, _), &Tally<'_>)| {
        let name = Span::styled(shortened(&name.content, name_width), name.style);
        let gap = " ".repeat(name_width.saturating_sub(name.width()));
        let figure = format!("{gap} {figure:>figure_width$} ");
        let mut line = Line::from(vec![symbol, " ".into(), name, figure.into()]);
        line.extend(theme::bar(tally.hp, tally.max_hp, bar_width));
        if tally.alive == 0 { line.fg(theme::FAINT) } else { line }
    };
    rows.into_iter().zip(tallies).map(line).collect()
}

/// Cuts the start off a name that is too long, because it is the end that tells units apart.
fn shortened(name: &str, width: usize) -> String {
    let widths = name.char_indices().rev().scan(0, |total, (at, c)| {
        *total += c.width().unwrap_or(0);
        Some((at, *total))
    });
    if widths.clone().all(|(_, total)| total <= width) {
        return name.to_owned();
    }
    let start = widths.take_while(|&(_, total)| total < width).last();
    format!("…{}", &name[start.map_or(name.len(), |(at, _)| at)..])
}
