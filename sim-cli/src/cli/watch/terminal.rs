//! The real terminal and the real clock.

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{execute, terminal};
use ratatui::layout::Rect;
use signal_hook::consts::{SIGTERM, TERM_SIGNALS};
use signal_hook::{flag, low_level};

use super::draw::draw;
use super::viewer::Viewer;

/// The longest that keys and signals wait for their turn, unless a single frame takes longer.
const TURN: Duration = Duration::from_millis(50);

/// Gives the terminal back as it was, however [`run`] ends.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // If this fails there is no terminal left to restore.
        let _ = execute!(stdout(), DisableMouseCapture);
        // Ratatui's panic hook has done the rest. Doing it again would move the cursor back up,
        // and the prompt would overwrite the panic's message.
        if !std::thread::panicking() {
            ratatui::restore();
        }
    }
}

/// Takes over the terminal until the user quits.
pub(super) fn show(viewer: &mut Viewer<'_>, colour: bool) -> io::Result<()> {
    // A signal to stop waits until the terminal is restored. A second one does not.
    let killed = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register_conditional_default(signal, Arc::clone(&killed))?;
        flag::register(signal, Arc::clone(&killed))?;
    }
    run(viewer, colour, &killed)?;
    if killed.load(Ordering::Relaxed) {
        low_level::emulate_default_handler(SIGTERM)?;
    }
    Ok(())
}

fn run(viewer: &mut Viewer<'_>, colour: bool, killed: &AtomicBool) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let _restore = Restore;
    let mut screen = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;

    let (mut last_tick, mut changed) = (now(), true);
    while !viewer.has_quit && !killed.load(Ordering::Relaxed) {
        if !viewer.playing {
            last_tick = now();
        } else if now() >= last_tick + viewer.speed.pause() && !viewer.timeline.is_seeking() {
            last_tick = now();
            viewer.tick();
            changed = true;
        }
        let end_of_turn = now() + TURN;
        while viewer.timeline.is_seeking() && now() < end_of_turn {
            viewer.work();
            changed = true;
        }
        if std::mem::take(&mut changed) {
            screen.draw(|frame| draw(viewer, frame.buffer_mut(), colour))?;
        }

        let mut wait = if viewer.timeline.is_seeking() {
            Duration::ZERO
        } else {
            (last_tick + viewer.speed.pause()).saturating_duration_since(now()).min(TURN)
        };
        // Every key that is waiting is taken before the next drawing, so a held key never lags.
        while !viewer.has_quit && event::poll(std::mem::take(&mut wait))? {
            let event = event::read()?;
            if let Some((width, height)) = event.as_resize_event() {
                // A window that shrank and grew back has lost text, though its size is the same.
                screen.resize(Rect::new(0, 0, width, height))?;
            }
            changed |= viewer.handle(&event);
        }
    }
    Ok(())
}

#[expect(
    clippy::disallowed_methods,
    reason = "it decides when a frame is shown, not what is in it"
)]
fn now() -> Instant {
    Instant::now()
}
