//! The lines above and below the panels.

use ratatui::buffer::Buffer;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::theme;
use crate::cli::watch::keys::{HINTS, Question};
use crate::cli::watch::layout::Panes;
use crate::cli::watch::viewer::{Dialogue, Viewer};
use crate::words::{counted, printable, thousands};

pub(super) fn draw(viewer: &Viewer<'_>, panes: &Panes, screen: &mut Buffer) {
    header(viewer).render(panes.header, screen);
    status(viewer).render(panes.status, screen);
    hints(panes.keys.width.into()).render(panes.keys, screen);
}

fn header(viewer: &Viewer<'_>) -> Line<'static> {
    let (timeline, scenario) = (&viewer.timeline, viewer.narrator.scenario);
    let end = timeline.end().map(|end| format!(" of {}", thousands(end))).unwrap_or_default();
    let state = match timeline.outcome() {
        Some(_) => "ended",
        None if viewer.playing => "playing",
        None => "paused",
    };
    let time = match scenario.frames_per_second {
        1 => String::new(),
        _ => format!(" {:.2} s ", scenario.seconds_in(timeline.frame()).to_f64()),
    };
    Line::from(vec![
        format!(" Frame {}{end} ", thousands(timeline.frame())).bold().reversed(),
        time.bold(),
        format!(" {state:7}").bold(),
        format!("  {} fps  ", viewer.speed).fg(theme::FAINT),
        printable(&scenario.name).bold(),
        scenario.seed_in_words().fg(theme::FAINT),
        match viewer.reloads {
            0 => Span::default(),
            count => format!("  reloaded {}", counted(count, "time")).fg(theme::FAINT),
        },
    ])
}

fn status(viewer: &Viewer<'_>) -> Span<'static> {
    let timeline = &viewer.timeline;
    match (&viewer.dialogue, timeline.progress(), timeline.outcome()) {
        (Some(Dialogue::Prompt { question, digits }), ..) => {
            let question = match question {
                Question::Frame => "Go to frame",
                Question::Unit => "Select unit",
            };
            format!(" {question}: {digits}_  (enter or esc)").bold()
        }
        (Some(Dialogue::Notice(notice)), ..) => format!(" {notice}").bold(),
        _ if viewer.problem.is_some() => {
            " The file has an error, so this is its last good battle.".fg(theme::DYING).bold()
        }
        (_, Some(frame), _) if viewer.is_jumping() => {
            format!(" Jumping, now at frame {}. Esc stops here.", thousands(frame)).bold()
        }
        (.., Some(outcome)) => {
            format!(" {} ", viewer.narrator.outcome(outcome, viewer.battle())).bold().reversed()
        }
        _ => match timeline.record().map_or(0, |record| record.events_left_out) {
            0 => Span::default(),
            count => format!(" {} events of this frame are not shown.", thousands(count)).into(),
        },
    }
}

/// As many whole hints as fit in `width`.
fn hints(width: usize) -> Line<'static> {
    let mut line = Line::default();
    for (key, action) in HINTS {
        let hint = [format!(" {key} ").bold(), format!("{action} ").fg(theme::FAINT)];
        if line.width() + hint[0].width() + action.len() > width {
            break;
        }
        line.extend(hint);
    }
    line
}
