//! What is in each spot of the view: the units, and the marks that the frame's events left.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::{AttackIntent, Board, Event, IntVector2D, Splash, TeamId, UnitId, UnitView};

use crate::cli::watch::camera::Viewport;
use crate::cli::watch::viewer::Viewer;

/// Where two fall on one spot, the later in this list is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Shot,
    Spell,
    Death,
}

/// What a spot is to the selected unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Range {
    Vision,
    Attack,
}

/// A shot or a spell that leaves a spot or passes over it.
#[derive(Clone, Copy)]
pub(super) struct Tracer {
    pub(super) arrow: &'static str,
    pub(super) team: Option<TeamId>,
}

#[derive(Clone, Default)]
pub(super) struct Spot<'a> {
    pub(super) units: Vec<&'a UnitView>,
    pub(super) range: Option<Range>,
    pub(super) mark: Option<Mark>,
    pub(super) splashed: bool,
    pub(super) tracer: Option<Tracer>,
    /// Those who stand here and were hit.
    pub(super) victims: Vec<UnitId>,
    /// The damage to those who stand here, and the HP they were given.
    pub(super) damage: u64,
    pub(super) healing: u64,
}

pub(super) struct Scene<'a> {
    viewer: &'a Viewer<'a>,
    view: &'a Viewport,
    /// Row by row.
    spots: Vec<Spot<'a>>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(viewer: &'a Viewer<'a>, view: &'a Viewport) -> Self {
        let spots = vec![Spot::default(); (view.size.x * view.size.y) as usize];
        let mut scene = Self { viewer, view, spots };
        for unit in viewer.battle().units() {
            scene.on(unit.position, |spot| spot.units.push(unit));
        }
        if let Some(unit) = viewer.selected_unit() {
            scene.add_ranges(unit);
        }
        if let Some(record) = viewer.timeline.record() {
            scene.add_events(&record.events);
        }
        scene
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = (IntVector2D, &Spot<'a>)> {
        let columns = self.view.size.x;
        (0..).map(move |index| IntVector2D::new(index % columns, index / columns)).zip(&self.spots)
    }

    fn add_ranges(&mut self, unit: &UnitView) {
        let stats = self.viewer.narrator.scenario.kinds.get(unit.kind).stats();
        self.on_square(unit.position, stats.vision.into(), |spot| spot.range = Some(Range::Vision));
        for offset in stats.tiles_in_reach() {
            self.on(unit.position + offset, |spot| spot.range = Some(Range::Attack));
        }
    }

    fn add_events(&mut self, events: &[Event]) {
        // A unit that is killed in a frame still fires in it, from where it fell.
        let grave = |event: &Event| match *event {
            Event::Died { unit, at } => Some((unit, at)),
            _ => None,
        };
        let graves: BTreeMap<_, _> = events.iter().filter_map(grave).collect();
        let viewer = self.viewer;
        let find = |id: UnitId| {
            let fallen = || {
                Some(UnitView { position: *graves.get(&id)?, ..viewer.narrator.cast[id.index()] })
            };
            viewer.battle().unit(id).copied().or_else(fallen)
        };
        // A crowd shells the same tile many times over, and once is enough to draw it.
        let mut blasts = BTreeSet::new();
        for event in events {
            match *event {
                Event::Attacked(AttackIntent { attacker, tile, weapon, .. }) => {
                    self.add_shot(find(attacker), tile, Mark::Shot);
                    blasts.extend(match weapon.splash {
                        Splash::Radius(0) => None,
                        Splash::Radius(radius) => Some((tile, radius.into())),
                        Splash::WholeBoard => Some((IntVector2D::ZERO, Board::MAX_SIDE)),
                    });
                }
                Event::Cast { unit, tile, .. } => self.add_shot(find(unit), tile, Mark::Spell),
                Event::Hit { hit, damage, .. } => {
                    self.under(hit.victim, |spot| {
                        spot.victims.push(hit.victim);
                        spot.damage += u64::from(damage);
                    });
                }
                Event::Affected(effect) => {
                    self.under(effect.target, |spot| spot.healing += u64::from(effect.hp));
                }
                Event::Died { at, .. } => self.on(at, |spot| spot.mark = Some(Mark::Death)),
                _ => {}
            }
        }
        for (tile, radius) in blasts {
            self.on_square(tile, radius, |spot| spot.splashed = true);
        }
    }

    fn add_shot(&mut self, shooter: Option<UnitView>, to: IntVector2D, mark: Mark) {
        self.on(to, |spot| spot.mark = spot.mark.max(Some(mark)));
        let Some(UnitView { position: from, team, .. }) = shooter else { return };
        let (path, length) = (to - from, from.chebyshev_distance(to) as i32);
        for step in 0..length.min(Board::MAX_SIDE) {
            let part = |side: i32| (f64::from(side) * f64::from(step) / f64::from(length)).round();
            let tile = from + IntVector2D::new(part(path.x) as i32, part(path.y) as i32);
            // An arrow beside a unit is always its own.
            self.on(tile, |spot| {
                if step == 0 || spot.units.is_empty() {
                    spot.tracer = Some(Tracer { arrow: arrow(path), team });
                }
            });
        }
    }

    fn on(&mut self, tile: IntVector2D, change: impl FnOnce(&mut Spot<'a>)) {
        let spot = self.view.spot_of(tile);
        if self.view.contains(spot) {
            change(&mut self.spots[(spot.y * self.view.size.x + spot.x) as usize]);
        }
    }

    fn under(&mut self, unit: UnitId, change: impl FnOnce(&mut Spot<'a>)) {
        if let Some(unit) = self.viewer.battle().unit(unit) {
            self.on(unit.position, change);
        }
    }

    fn on_square(&mut self, centre: IntVector2D, radius: i32, change: impl Fn(&mut Spot<'a>)) {
        let (corner, size) = (IntVector2D::new(radius, radius), self.view.size);
        let (first, last) =
            (self.view.spot_of(centre - corner), self.view.spot_of(centre + corner));
        for y in first.y.max(0)..size.y.min(last.y + 1) {
            for x in first.x.max(0)..size.x.min(last.x + 1) {
                change(&mut self.spots[(y * size.x + x) as usize]);
            }
        }
    }
}

/// The nearest of the eight arrows.
fn arrow(path: IntVector2D) -> &'static str {
    const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", " ", "→"], ["↙", "↓", "↘"]];
    let lean = |along: i32, across: i32| {
        if along.abs() * 2 < across.abs() { 1 } else { (1 + along.signum()) as usize }
    };
    ARROWS[lean(path.y, path.x)][lean(path.x, path.y)]
}
