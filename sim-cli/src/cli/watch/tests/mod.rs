//! The viewer as its user meets it: keys go in, and the tests read the screen.

mod board;
mod following;
mod panels;
mod rewinding;
mod tactics;
mod windows;

use std::path::Path;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;
use sim_units::Registry;

use super::draw::draw;
use super::viewer::Viewer;
use crate::{InputFormat, Scenario, Source};

const TEN_THOUSAND: &str = "
    board = { width = 400, height = 200 }
    units = [
        { kind = 'marine', team = 'red', at = [0, 0], advance = [399, 0] },
        { kind = 'tank', team = 'blue', at = [399, 199] },
        { kind = ['marine', 'tank', 'wraith'], count = 9998, area = [10, 10, 389, 189] },
    ]";

fn built_in(name: &str) -> Scenario {
    Scenario::read(&Source::open(Path::new(name), None).unwrap(), &Registry::built_in()).unwrap()
}

fn written(toml: &str) -> Scenario {
    Scenario::read(&Source::new("test", toml, InputFormat::Toml), &Registry::built_in()).unwrap()
}

struct Session<'a> {
    viewer: Viewer<'a>,
    terminal: Terminal<TestBackend>,
    colour: bool,
}

impl<'a> Session<'a> {
    /// Paused on frame 0, in a window with room for a classic board at its largest.
    fn new(scenario: &'a Scenario) -> Self {
        Self::limited(scenario, 10_000)
    }

    fn limited(scenario: &'a Scenario, max_frames: u64) -> Self {
        let viewer = Viewer::new(scenario, scenario.battle(scenario.seed), max_frames);
        let terminal = Terminal::new(TestBackend::new(160, 48)).unwrap();
        let mut session = Self { viewer, terminal, colour: true };
        session.press(KeyCode::Home);
        session
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(&Event::Resize(width, height))
    }

    fn press(&mut self, key: KeyCode) -> &mut Self {
        self.send(&Event::Key(key.into()))
    }

    /// `\n` is Enter.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) });
        }
        self
    }

    fn click(&mut self, tile: [i32; 2]) -> &mut Self {
        let Rect { x: column, y: row, .. } = self.cells_of(tile);
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers }))
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        self.viewer.handle(event);
        self.settle()
    }

    fn tick(&mut self) -> &mut Self {
        self.viewer.tick();
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        while self.viewer.timeline.is_seeking() {
            self.viewer.work();
        }
        self.draw()
    }

    fn draw(&mut self) -> &mut Self {
        let Self { viewer, terminal, colour } = self;
        terminal.draw(|frame| draw(viewer, frame.buffer_mut(), *colour)).unwrap();
        self
    }

    fn screen(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    fn text_in(&self, area: Rect) -> String {
        let row = |row: Rect| row.positions().map(|at| self.screen()[at].symbol()).collect();
        area.rows().map(row).collect::<Vec<String>>().join("\n")
    }

    fn text(&self) -> String {
        self.text_in(self.screen().area)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no `{text}` in\n{}", self.text());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "`{text}` is in\n{}", self.text());
        self
    }

    fn cells_of(&self, tile: [i32; 2]) -> Rect {
        let view = self.viewer.panes().view;
        assert!(view.shows(tile.into()), "{tile:?} is not in\n{}", self.text());
        view.cells_of(view.spot_of(tile.into()))
    }

    /// What is drawn on `tile`, with `|` between its rows.
    fn tile(&self, tile: [i32; 2]) -> String {
        self.text_in(self.cells_of(tile)).replace('\n', "|")
    }

    /// The cell of `tile` that has `symbol` in it.
    fn cell(&self, tile: [i32; 2], symbol: &str) -> &Cell {
        let mut cells = self.cells_of(tile).positions().map(|at| &self.screen()[at]);
        cells.find(|cell| cell.symbol() == symbol).expect("the symbol is on the tile")
    }
}
