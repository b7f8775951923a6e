//! The real terminal and the real clock.

use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{execute, terminal};
use ratatui::layout::Rect;
use signal_hook::consts::{SIGTERM, TERM_SIGNALS};
use signal_hook::{flag, low_level};

use super::draw::draw;
use super::follow::Follower;
use super::viewer::Viewer;
use crate::Scenario;

/// The longest that keys, signals and saved files wait for their turn, unless a single frame takes longer.
const TURN: Duration = Duration::from_millis(50);

/// Gives the terminal back as it was, however the viewer ends.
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

/// The terminal, for as long as the viewer has it.
pub(super) struct Screen<'a> {
    terminal: DefaultTerminal,
    colour: bool,
    killed: &'a AtomicBool,
    _restore: Restore,
}

/// Takes over the terminal until `watch` returns.
pub(super) fn take_over(
    colour: bool,
    watch: impl FnOnce(Screen<'_>) -> io::Result<()>,
) -> io::Result<()> {
    // A signal to stop waits until the terminal is restored. A second one does not.
    let killed = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        flag::register_conditional_default(signal, Arc::clone(&killed))?;
        flag::register(signal, Arc::clone(&killed))?;
    }
    terminal::enable_raw_mode()?;
    let restore = Restore;
    let terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    watch(Screen { terminal, colour, killed: &killed, _restore: restore })?;
    if killed.load(Ordering::Relaxed) {
        low_level::emulate_default_handler(SIGTERM)?;
    }
    Ok(())
}

impl Screen<'_> {
    /// Shows the viewer until the user quits, or until there is a new scenario, which it returns.
    pub(super) fn show(
        &mut self,
        viewer: &mut Viewer<'_>,
        follower: &mut Follower<'_>,
    ) -> io::Result<Option<Scenario>> {
        let (mut last_tick, mut last_look, mut changed) = (now(), now(), true);
        while !viewer.has_quit && !self.killed.load(Ordering::Relaxed) {
            if now() >= last_look + TURN {
                match follower.look() {
                    Some(Ok(scenario)) => return Ok(Some(scenario)),
                    Some(Err(error)) => changed |= viewer.report(&error),
                    None => {}
                }
                last_look = now();
            }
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
                self.terminal.draw(|frame| draw(viewer, frame.buffer_mut(), self.colour))?;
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
                    self.terminal.resize(Rect::new(0, 0, width, height))?;
                }
                changed |= viewer.handle(&event);
            }
        }
        Ok(None)
    }
}

#[expect(
    clippy::disallowed_methods,
    reason = "it decides when a frame is shown, not what is in it"
)]
fn now() -> Instant {
    Instant::now()
}
