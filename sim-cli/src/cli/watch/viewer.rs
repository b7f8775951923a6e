//! Everything that the user can change.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use sim_core::{SimulationManager, Thought, UnitId, UnitView};

use super::camera::Camera;
use super::keys::Question;
use super::layout::{Contents, Panes};
use super::speed::Speed;
use super::timeline::Timeline;
use crate::story::prospects::{self, Aim, Wave};
use crate::story::{Focus, Narrator};
use crate::{Error, Scenario};

/// What has the user's attention besides the battle. The next key goes to it first.
pub(super) enum Dialogue {
    Prompt { question: Question, digits: String },
    Notice(String),
    Help,
}

/// Why the scenario's file could not be read again.
pub(super) struct Problem {
    pub(super) text: String,
    pub(super) is_hidden: bool,
}

/// Where the user had got to, which outlasts a change to the scenario.
pub(super) struct Bookmark {
    frame: u64,
    playing: bool,
    speed: Speed,
    selected: Option<UnitId>,
    camera: Camera,
    follows: bool,
    window: Rect,
    shows_panels: bool,
    reloads: u64,
}

pub(super) struct Viewer<'a> {
    pub(super) narrator: Narrator<'a>,
    /// How many teams there are, counting those without one as one more.
    sides: usize,
    pub(super) aims: Vec<Aim<'a>>,
    pub(super) waves: Vec<Wave>,
    pub(super) timeline: Timeline,
    pub(super) playing: bool,
    pub(super) speed: Speed,
    pub(super) selected: Option<UnitId>,
    pub(super) camera: Camera,
    /// Whether the camera keeps the selected unit in view.
    pub(super) follows: bool,
    pub(super) window: Rect,
    pub(super) shows_panels: bool,
    /// The lines scrolled off the top of the explanation.
    pub(super) detail_scroll: usize,
    /// The events scrolled off the bottom of the log.
    pub(super) log_scroll: usize,
    pub(super) dialogue: Option<Dialogue>,
    pub(super) problem: Option<Problem>,
    /// How many times the scenario has been replaced.
    pub(super) reloads: u64,
    /// The frame of the last bookmark, until the user leaves it. This battle may end before it.
    bookmarked: Option<u64>,
    pub(super) has_quit: bool,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(scenario: &'a Scenario, opening: SimulationManager, max_frames: u64) -> Self {
        let narrator = Narrator::new(scenario, &opening);
        Self {
            sides: narrator.cast.iter().map(|unit| unit.team).collect::<BTreeSet<_>>().len(),
            narrator,
            aims: Aim::all_of(scenario, &opening),
            waves: prospects::waves(scenario),
            playing: opening.outcome(max_frames).is_none(),
            timeline: Timeline::new(opening, max_frames),
            speed: Speed::normal(scenario.frames_per_second),
            selected: None,
            camera: Camera::new(scenario.board),
            follows: false,
            window: Rect::ZERO,
            shows_panels: true,
            detail_scroll: 0,
            log_scroll: 0,
            dialogue: None,
            problem: None,
            reloads: 0,
            bookmarked: None,
            has_quit: false,
        }
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let Self {
            playing, speed, selected, camera, follows, window, shows_panels, reloads, ..
        } = *self;
        let frame = self.bookmarked.unwrap_or(self.timeline.goal());
        Bookmark { frame, playing, speed, selected, camera, follows, window, shows_panels, reloads }
    }

    /// Goes on from where the user was in an earlier version of the scenario.
    pub(super) fn resume(&mut self, bookmark: &Bookmark) {
        (self.speed, self.window) = (self.speed.like(bookmark.speed), bookmark.window);
        (self.shows_panels, self.reloads) = (bookmark.shows_panels, bookmark.reloads + 1);
        self.select(bookmark.selected.filter(|unit| unit.index() < self.narrator.cast.len()));
        self.pause_at(bookmark.frame);
        if bookmark.camera.board == self.camera.board {
            (self.camera, self.follows) = (bookmark.camera, bookmark.follows);
        }
        self.playing = bookmark.playing && self.timeline.end() != Some(0);
        self.bookmarked = Some(bookmark.frame);
    }

    /// Shows why the file cannot be read, and tells whether that is news.
    pub(super) fn report(&mut self, error: &Error) -> bool {
        let text = error.to_string();
        let is_news = self.problem.as_ref().is_none_or(|problem| problem.text != text);
        if is_news {
            self.problem = Some(Problem { text, is_hidden: false });
        }
        is_news
    }

    pub(super) fn panes(&self) -> Panes {
        let Self { camera, shows_panels, sides, .. } = *self;
        let has_selection = self.selected.is_some();
        let aims = 2 * self.aims.len() + self.waves.len().min(1);
        Panes::of(self.window, &Contents { camera, shows_panels, has_selection, sides, aims })
    }

    pub(super) fn battle(&self) -> &SimulationManager {
        &self.timeline.shown().battle
    }

    /// The selected unit, if it is alive.
    pub(super) fn selected_unit(&self) -> Option<&UnitView> {
        self.battle().unit(self.selected?)
    }

    /// How the selected unit decided in the frame on show.
    pub(super) fn thought(&self) -> Option<&Thought> {
        self.timeline.record()?.units.get(&self.selected?)?.thought.as_ref()
    }

    /// Whether it is on its way to a frame that the user asked for, and not the clock.
    pub(super) fn is_jumping(&self) -> bool {
        let by_the_clock = if self.playing { self.speed.stride() } else { 0 };
        self.timeline.goal().abs_diff(self.timeline.frame()) > by_the_clock.into()
    }

    /// The clock's call for the next frame.
    pub(super) fn tick(&mut self) {
        (self.log_scroll, self.bookmarked) = (0, None);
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
        (self.playing, self.log_scroll, self.bookmarked) = (false, 0, None);
        self.timeline.go_to(frame);
        self.follow();
    }

    pub(super) fn select(&mut self, unit: Option<UnitId>) {
        (self.selected, self.follows, self.detail_scroll) = (unit, true, 0);
        self.timeline.set_focus(unit.map_or(Focus::NoOne, Focus::Unit));
        self.follow();
    }

    /// Brings the selected unit to the middle, and keeps it in view from now on.
    pub(super) fn centre(&mut self) {
        self.follows = true;
        self.camera.centre = self.selected_unit().map_or(self.camera.centre, |it| it.position);
    }

    fn follow(&mut self) {
        let view = self.panes().view;
        if self.follows && self.selected_unit().is_some_and(|unit| !view.shows(unit.position)) {
            self.centre();
        }
    }
}
