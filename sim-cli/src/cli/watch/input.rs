//! What the viewer does about each key and click.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent};
use sim_core::{IntVector2D, UnitId};

use super::keys::{self, Action, Question};
use super::viewer::{Dialogue, Viewer};

/// Any number of this many digits fits a `u64`.
const MOST_DIGITS: usize = 19;

impl Viewer<'_> {
    /// Takes one piece of input, and tells whether the screen needs drawing again.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key(key) if !key.is_release() => self.press(key),
            Event::Mouse(mouse) => match keys::for_mouse(mouse, &self.panes()) {
                Some(_) if matches!(self.dialogue, Some(Dialogue::Help)) => self.dialogue = None,
                Some(action) => self.act(action),
                None => return false,
            },
            _ => {}
        }
        true
    }

    fn press(&mut self, key: KeyEvent) {
        match (self.dialogue.take(), keys::for_key(key)) {
            (_, Some(Action::Quit)) => self.act(Action::Quit),
            (Some(Dialogue::Prompt { question, digits }), _) => self.type_in(question, digits, key),
            (Some(Dialogue::Help), _) | (_, None) => {}
            (_, Some(action)) => self.act(action),
        }
    }

    fn type_in(&mut self, question: Question, mut digits: String, key: KeyEvent) {
        match key.code {
            KeyCode::Char(digit @ '0'..='9') if digits.len() < MOST_DIGITS => digits.push(digit),
            KeyCode::Backspace => _ = digits.pop(),
            KeyCode::Enter if !digits.is_empty() => return self.answer(question, &digits),
            KeyCode::Enter | KeyCode::Esc => return,
            _ => {}
        }
        self.dialogue = Some(Dialogue::Prompt { question, digits });
    }

    fn answer(&mut self, question: Question, digits: &str) {
        let number: u64 = digits.parse().expect("only a few digits can be typed");
        let last = self.narrator.cast.len() as u64 - 1;
        match question {
            Question::Frame => self.pause_at(number),
            Question::Unit if number <= last => self.select(Some(UnitId(number as u32))),
            Question::Unit => {
                let notice = format!("There is no unit {number}: the ids are 0 to {last}.");
                self.dialogue = Some(Dialogue::Notice(notice));
            }
        }
    }

    fn act(&mut self, action: Action) {
        let view = self.panes().view;
        match action {
            Action::PlayOrPause => {
                if self.timeline.end() == Some(self.timeline.goal()) && !self.playing {
                    self.pause_at(0);
                }
                self.playing = !self.playing && self.timeline.end() != Some(0);
            }
            Action::Step(by) => self.pause_at(self.timeline.goal().saturating_add_signed(by)),
            Action::GoTo(frame) => self.pause_at(frame),
            Action::Faster => self.speed = self.speed.faster(),
            Action::Slower => self.speed = self.speed.slower(),
            Action::Ask(question) => {
                self.dialogue = Some(Dialogue::Prompt { question, digits: String::new() });
            }
            Action::NextUnit | Action::PreviousUnit => {
                let mut units = self.units_on(|tile| view.shows(tile));
                if units.is_empty() {
                    units = self.units_on(|_| true);
                }
                if action == Action::PreviousUnit {
                    units.reverse();
                }
                self.select_next_of(&units);
            }
            Action::SelectIn(spot) => {
                if view.is_whole {
                    // Nothing moves now, but this is where zooming in will go.
                    self.camera.centre = view.tile_of(spot);
                }
                self.select_next_of(&self.units_on(|tile| view.spot_of(tile) == spot));
            }
            Action::Scroll(direction) => {
                self.follows = false;
                self.camera.scroll(&view, direction);
            }
            Action::ZoomIn => {
                self.camera.zoom = Some(view.zoom.closer());
                if self.follows {
                    self.centre();
                }
            }
            Action::ZoomOut => self.camera.zoom = (!view.is_whole).then(|| view.zoom.further()),
            Action::WholeBoard => self.camera.zoom = None,
            Action::Centre => self.centre(),
            Action::ScrollDetail(by) => {
                self.detail_scroll = self.detail_scroll.saturating_add_signed(by);
            }
            Action::ScrollLog(by) => self.log_scroll = self.log_scroll.saturating_add_signed(by),
            Action::TogglePanels => self.shows_panels = !self.shows_panels,
            Action::Help => self.dialogue = Some(Dialogue::Help),
            Action::Cancel if self.problem.as_ref().is_some_and(|problem| !problem.is_hidden) => {
                self.problem.iter_mut().for_each(|problem| problem.is_hidden = true);
            }
            Action::Cancel if self.is_jumping() => {
                self.playing = false;
                self.timeline.stop();
            }
            Action::Cancel => self.select(None),
            Action::Quit => self.has_quit = true,
        }
    }

    fn units_on(&self, is_wanted: impl Fn(IntVector2D) -> bool) -> Vec<UnitId> {
        self.battle().units().filter(|unit| is_wanted(unit.position)).map(|unit| unit.id).collect()
    }

    /// Selects the one after the selected one, or else the first, or else no one.
    fn select_next_of(&mut self, units: &[UnitId]) {
        let after = units.iter().skip_while(|&&unit| Some(unit) != self.selected).nth(1);
        self.select(after.or(units.first()).copied());
    }
}
