//! Who is left, and with how much HP: by team, by kind, or one by one.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::panel::{inside, panel};
use super::theme::{self, Theme};
use crate::cli::watch::viewer::Viewer;
use crate::story::Muster;
use crate::words::{and_more, thousands};

/// With more units than this, they are counted by kind.
const MOST_NAMED: usize = 40;
const MOST_KINDS: usize = 200;

fn headcount(muster: &Muster<'_>) -> String {
    format!("{}/{}", thousands(muster.alive), thousands(muster.spawned))
}

pub(super) fn draw_sides(viewer: &Viewer<'_>, theme: &Theme, area: Rect, screen: &mut Buffer) {
    let mut sides = viewer.narrator.muster(viewer.battle(), |unit| unit.team);
    let room = inside(area);
    let left_out = sides.len().saturating_sub(room.height.into());
    if left_out > 0 {
        sides.sort_by_key(|side| std::cmp::Reverse(side.hp));
        sides.truncate(room.height.into());
    }
    let row = |side: &Muster<'_>| {
        let team = side.first.team;
        let name = team.map_or("no team".to_owned(), |it| viewer.narrator.scenario.team_name(it));
        (Span::styled("■", theme.team(team)), Span::styled(name, theme.team(team)), headcount(side))
    };
    let more =
        if left_out > 0 { format!(" and {} weaker ", thousands(left_out)) } else { String::new() };
    panel("Teams").title_bottom(Line::from(more).right_aligned()).render(area, screen);
    Text::from(table(&sides, room.width, row)).render(room, screen);
}

pub(super) fn units(viewer: &Viewer<'_>, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (narrator, battle) = (&viewer.narrator, viewer.battle());
    if narrator.cast.len() <= MOST_NAMED {
        return table(
            &narrator.muster(battle, |unit| unit.id),
            width,
            |Muster { first, hp, .. }| {
                let hp = if *hp > 0 { format!("{} HP", thousands(hp)) } else { "dead".to_owned() };
                (theme.symbol(first), narrator.name(first.id).into(), hp)
            },
        );
    }
    let kinds = narrator.muster(battle, |unit| (unit.team, unit.kind));
    let (shown, rest) = kinds.split_at(kinds.len().min(MOST_KINDS));
    let mut lines = table(shown, width, |kind| {
        let name = narrator.scenario.cohort_name(kind.first.team, kind.first.kind);
        (theme.symbol(kind.first), name.into(), headcount(kind))
    });
    lines.extend(and_more(rest.len() as u64).map(Line::from));
    lines
}

/// A line for each muster: the symbol, name and figure that `describe` gives, and an HP bar.
fn table(
    musters: &[Muster<'_>],
    width: u16,
    describe: impl Fn(&Muster<'_>) -> (Span<'static>, Span<'static>, String),
) -> Vec<Line<'static>> {
    let rows: Vec<_> = musters.iter().map(describe).collect();
    let bar_width = width / 5;
    let figure_width = rows.iter().map(|(.., figure)| figure.len()).max().unwrap_or(0);
    let name_width = usize::from(width - bar_width).saturating_sub(figure_width + 4);
    let line = |((symbol, name, figure), muster): ((_, Span<'_>, _), &Muster<'_>)| {
        let name = Span::styled(shortened(&name.content, name_width), name.style);
        let gap = " ".repeat(name_width.saturating_sub(name.width()));
        let figure = format!("{gap} {figure:>figure_width$} ");
        let mut line = Line::from(vec![symbol, " ".into(), name, figure.into()]);
        line.extend(theme::bar(muster.hp, muster.max_hp, bar_width));
        if muster.alive == 0 { line.fg(theme::FAINT) } else { line }
    };
    rows.into_iter().zip(musters).map(line).collect()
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
