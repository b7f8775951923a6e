//! Everything that the user can change, and what each action does to it.

use std::collections::BTreeSet;

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::Rect;
use sim_core::{IntVector2D, SimulationManager, UnitId, UnitView};

use super::camera::Camera;
use super::keys::{self, Action, Question};
use super::layout::Panes;
use super::speed::Speed;
use super::timeline::Timeline;
use crate::Scenario;
use crate::story::{Focus, Narrator};

/// Any number of this many digits fits a `u64`.
const MOST_DIGITS: usize = 19;

/// What has the user's attention besides the battle. The next key goes to it first.
pub(super) enum Dialogue {
    Prompt { question: Question, digits: String },
    Notice(String),
    Help,
}

pub(super) struct Viewer<'a> {
    pub(super) narrator: Narrator<'a>,
    /// How many teams there are, counting those without one as one more.
    pub(super) sides: usize,
    pub(super) timeline: Timeline,
    pub(super) playing: bool,
    pub(super) speed: Speed,
    pub(super) selected: Option<UnitId>,
    pub(super) camera: Camera,
    /// Whether the camera keeps the selected unit in view.
    follows: bool,
    pub(super) window: Rect,
    pub(super) shows_panels: bool,
    /// The lines scrolled off the top of the explanation.
    pub(super) detail_scroll: usize,
    /// The events scrolled off the bottom of the log.
    pub(super) log_scroll: usize,
    pub(super) dialogue: Option<Dialogue>,
    pub(super) has_quit: bool,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(scenario: &'a Scenario, opening: SimulationManager, max_frames: u64) -> Self {
        Self {
            narrator: Narrator::new(scenario, &opening),
            sides: opening.units().map(|unit| unit.team).collect::<BTreeSet<_>>().len(),
            playing: opening.outcome(max_frames).is_none(),
            timeline: Timeline::new(opening, max_frames),
            speed: Speed::NORMAL,
            selected: None,
            camera: Camera::new(scenario.board),
            follows: false,
            window: Rect::ZERO,
            shows_panels: true,
            detail_scroll: 0,
            log_scroll: 0,
            dialogue: None,
            has_quit: false,
        }
    }

    pub(super) fn battle(&self) -> &SimulationManager {
        &self.timeline.shown().battle
    }

    /// The selected unit, if it is alive.
    pub(super) fn selected_unit(&self) -> Option<&UnitView> {
        self.battle().unit(self.selected?)
    }

    /// Whether it is on its way to a frame that the user asked for, and not the clock.
    pub(super) fn is_jumping(&self) -> bool {
        let by_the_clock = if self.playing { self.speed.stride() } else { 0 };
        self.timeline.goal().abs_diff(self.timeline.frame()) > by_the_clock.into()
    }

    /// The clock's call for the next frame.
    pub(super) fn tick(&mut self) {
        self.log_scroll = 0;
        self.timeline.go_to(self.timeline.frame() + u64::from(self.speed.stride()));
    }

    /// Does a frame's worth of the work that is waiting.
    pub(super) fn work(&mut self) {
        self.timeline.work();
        if !self.timeline.is_seeking() {
            self.playing &= self.timeline.outcome().is_none();
            self.follow();
        }
    }

    pub(super) fn pause_at(&mut self, frame: u64) {
        (self.playing, self.log_scroll) = (false, 0);
        self.timeline.go_to(frame);
        self.follow();
    }

    pub(super) fn select(&mut self, unit: Option<UnitId>) {
        (self.selected, self.follows, self.detail_scroll) = (unit, true, 0);
        self.timeline.set_focus(unit.map_or(Focus::NoOne, Focus::Unit));
        self.follow();
    }

    /// Takes one piece of input, and tells whether the screen needs drawing again.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::Key(key) if !key.is_release() => self.press(key),
            Event::Mouse(mouse) => match keys::for_mouse(mouse, &Panes::of(self)) {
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
        let last = u64::from(self.battle().spawned() - 1);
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
        let view = Panes::of(self).view;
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
                    self.act(Action::Centre);
                }
            }
            Action::ZoomOut => self.camera.zoom = (!view.is_whole).then(|| view.zoom.further()),
            Action::WholeBoard => self.camera.zoom = None,
            Action::Centre => {
                self.follows = true;
                self.camera.centre =
                    self.selected_unit().map_or(self.camera.centre, |it| it.position);
            }
            Action::ScrollDetail(by) => {
                self.detail_scroll = self.detail_scroll.saturating_add_signed(by);
            }
            Action::ScrollLog(by) => self.log_scroll = self.log_scroll.saturating_add_signed(by),
            Action::TogglePanels => self.shows_panels = !self.shows_panels,
            Action::Help => self.dialogue = Some(Dialogue::Help),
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

    fn follow(&mut self) {
        let view = Panes::of(self).view;
        if self.follows && self.selected_unit().is_some_and(|unit| !view.shows(unit.position)) {
            self.act(Action::Centre);
        }
    }
}
