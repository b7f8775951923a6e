//! What is in each spot of the view: the units, and the marks that the frame's events left.

use std::collections::{BTreeMap, BTreeSet};

use sim_core::{AttackIntent, Board, Event, IntVector2D, Splash, TeamId, UnitId, UnitView};
use sim_units::{Goal, TerrainKind};

use crate::cli::watch::camera::Viewport;
use crate::cli::watch::viewer::Viewer;
use crate::story::{outlook, scenery};

/// Where two fall on one spot, the later in this list is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// A spell that lasts on a unit here.
    Aura,
    Shot,
    Spell,
    Arrival,
    Death,
}

/// What a spot is to the selected unit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Range {
    Vision,
    Attack,
    Casting,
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
    /// Unless it is bare ground.
    pub(super) terrain: Option<&'a TerrainKind>,
    /// The team that is to reach it.
    pub(super) goal_of: Option<TeamId>,
    pub(super) range: Option<Range>,
    /// Whether the selected unit means to walk over it.
    pub(super) is_on_the_way: bool,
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
        scene.add_land();
        for unit in viewer.battle().units().filter(|unit| view.shows(unit.position)) {
            let is_enchanted = !viewer.battle().effects_on(unit.id).is_empty();
            scene.on(unit.position, |spot| {
                spot.units.push(unit);
                spot.mark = spot.mark.or(is_enchanted.then_some(Mark::Aura));
            });
        }
        if let Some(unit) = viewer.selected_unit() {
            scene.add_ranges(unit);
            for &tile in viewer.thought().iter().flat_map(|thought| &thought.way) {
                scene.on(tile, |spot| spot.is_on_the_way = true);
            }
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

    /// In an overview a spot has the terrain of its first tile.
    fn add_land(&mut self) {
        let (scenario, view) = (self.viewer.narrator.scenario, self.view);
        if let Some(map) = &scenario.map {
            for (index, spot) in (0..).zip(&mut self.spots) {
                let tile = view.tile_of(IntVector2D::new(index % view.size.x, index / view.size.x));
                spot.terrain = Some(map.kind_at(tile)).filter(|it| !scenery::is_bare(it));
            }
        }
        for objective in scenario.missions.iter().map(|mission| &mission.objective) {
            if let Goal::Reach { area, .. } = objective.goal {
                self.on_area(area, |spot| spot.goal_of = Some(objective.team));
            }
        }
    }

    fn add_ranges(&mut self, unit: &UnitView) {
        let scenario = self.viewer.narrator.scenario;
        let kind = scenario.kinds.get(unit.kind);
        let see = |spot: &mut Spot<'a>| spot.range = Some(Range::Vision);
        match outlook::field_of_view(scenario, unit) {
            Some(tiles) => tiles.into_iter().for_each(|tile| self.on(tile, see)),
            None => self.on_square(unit.position, kind.stats().vision.into(), see),
        }
        let range = if kind.spell().is_some() { Range::Casting } else { Range::Attack };
        for offset in outlook::reach(kind) {
            self.on(unit.position + offset, |spot| spot.range = spot.range.and(Some(range)));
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
                Event::Spawned(unit) => {
                    self.on(unit.position, |spot| spot.mark = spot.mark.max(Some(Mark::Arrival)));
                }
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
        let corner = IntVector2D::new(radius, radius);
        self.on_area([centre - corner, centre + corner], change);
    }

    fn on_area(&mut self, corners: [IntVector2D; 2], change: impl Fn(&mut Spot<'a>)) {
        let ([first, last], size) = (corners.map(|tile| self.view.spot_of(tile)), self.view.size);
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
