//! A sign of life on standard error, once a command has been silent for a second.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::words::thousands;

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// How far a command has come. Its clones all speak of the same command.
///
/// A command that says nothing gets a spinner, and one that says what to expect gets a bar.
#[derive(Clone, Default)]
pub(crate) struct Progress(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    expected: Option<u64>,
    done: u64,
    frame: Option<u64>,
    /// When the silence began. `None` if nothing is ever to be drawn.
    silent_since: Option<Instant>,
    on_screen: Option<ProgressBar>,
}

impl Progress {
    /// Does `work`, and meanwhile draws its progress if standard error is a terminal.
    pub(super) fn shown_during<T>(&self, work: impl FnOnce() -> T) -> T {
        if ProgressDrawTarget::stderr().is_hidden() {
            return work();
        }
        self.state().silent_since = Some(now());
        thread::scope(|scope| {
            // The channel closes when the work ends, even by a panic.
            let (_working, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    self.state().draw();
                }
                self.stop();
            });
            work()
        })
    }

    /// Starts a bar of `steps`.
    pub(crate) fn expect(&self, steps: u64) {
        let mut state = self.state();
        state.erase();
        (state.expected, state.done) = (Some(steps), 0);
    }

    pub(crate) fn advance(&self, steps: u64) {
        self.state().done += steps;
    }

    /// Says which frame a battle has reached.
    pub(crate) fn reach_frame(&self, frame: u64) {
        self.state().frame = Some(frame);
    }

    /// Leaves the terminal to the command for good.
    pub(crate) fn stop(&self) {
        let mut state = self.state();
        state.erase();
        state.silent_since = None;
    }

    /// A `terminal` for results, which the progress gives way to.
    pub(super) fn sharing<W>(&self, terminal: W) -> Shared<'_, W> {
        Shared { progress: self, terminal }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn draw(&mut self) {
        let Some(silence) = self.silent_since.map(|it| it.elapsed()).filter(|&it| it >= PATIENCE)
        else {
            return;
        };
        let bar = self.on_screen.get_or_insert_with(|| {
            let template = match self.expected {
                Some(_) => "{spinner} {wide_bar} {percent}%, {eta} left  {msg}",
                None => "{spinner} {elapsed}  {msg}",
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            ProgressBar::with_draw_target(self.expected, ProgressDrawTarget::stderr())
                .with_style(style)
                .with_elapsed(silence)
        });
        let frame = self.frame.map(|frame| format!("frame {}", thousands(frame)));
        bar.set_message(frame.unwrap_or_default());
        bar.set_position(self.done);
        bar.tick();
    }

    fn erase(&mut self) {
        if let Some(bar) = self.on_screen.take() {
            bar.finish_and_clear();
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "the clock decides when to draw, never a result")]
fn now() -> Instant {
    Instant::now()
}

/// A terminal on which results and progress take turns.
pub(super) struct Shared<'a, W> {
    progress: &'a Progress,
    terminal: W,
}

impl<W: Write> Write for Shared<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut state = self.progress.state();
        state.erase();
        state.silent_since = state.silent_since.map(|_| now());
        self.terminal.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.terminal.flush()
    }
}
