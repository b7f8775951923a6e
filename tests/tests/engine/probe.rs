//! A unit and an observer as a stranger would write them, with nothing but `sim-core`.

use std::hash::{Hash, Hasher};
use std::sync::mpsc::{self, Receiver, Sender};

use sim_core::{AttackArea, Body, Decision, Direction, IntVector2D, Movable, Notepad, Order};
use sim_core::{Event, Layers, Observer, UnitId};
use sim_core::{Stats, Thinkable, Unit, UnitView, Weapon, WorldView, capabilities};

/// What a probe saw, each time that it was asked to think.
pub(crate) struct Sighting {
    pub(crate) enemies: Vec<UnitView>,
    /// How many are within 0 tiles, 1 tile, and so on.
    pub(crate) enemies_by_range: Vec<usize>,
    pub(crate) allies: Vec<UnitView>,
    pub(crate) order: Option<Order>,
    /// Its whole view, as `{:?}` prints it.
    pub(crate) printed: String,
}

/// It always decides the same, and reports what it saw. It steps west, whatever its goal.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    body: Body,
    decision: Decision,
    log: Sender<Sighting>,
}

impl Probe {
    pub(crate) fn new(body: Body, decision: Decision) -> (Box<Self>, Receiver<Sighting>) {
        let (log, sightings) = mpsc::channel();
        (Box::new(Self { body, decision, log }), sightings)
    }

    /// One like `body` that has `weapon`, and a range of 60.
    pub(crate) fn firing(body: Body, weapon: Weapon, tile: impl Into<IntVector2D>) -> Box<Self> {
        let (weapon, attack_area) = (Some(weapon), AttackArea::ring(0, 60));
        let stats = Stats { weapon, attack_area, vision: 60, ..body.stats().clone() };
        let armed = Body::new(stats, body.view().position).with_team(body.view().team);
        Self::new(armed, Decision::Attack(tile.into())).0
    }

    pub(crate) fn idle(body: Body) -> Box<Self> {
        Self::new(body, Decision::Wait).0
    }
}

/// It never changes, and a `Sender` has no `Hash` to derive from.
impl Hash for Probe {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Thinkable for Probe {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let mut allies = Vec::new();
        world.for_each_ally(|ally| allies.push(*ally));
        let (enemies, order) = (world.enemies().copied().collect(), world.order());
        let enemies_by_range = (0..=33).map(|range| world.enemies_within(range).count()).collect();
        let printed = if world.me().symbol == 'P' { format!("{world:?}") } else { String::new() };
        // A test that does not care what it saw has dropped the other end.
        self.log.send(Sighting { enemies, enemies_by_range, allies, order, printed }).ok();
        self.decision
    }
}

impl Movable for Probe {
    fn step_towards(&self, _: IntVector2D) -> Direction {
        Direction::West
    }
}

impl Unit for Probe {
    capabilities!(thinks: self, moves: self, feels: no);

    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }
}

/// Wants every thought, even a sleeper's.
#[derive(Default)]
pub(crate) struct MindReader(pub(crate) Vec<Event>);

impl Observer for MindReader {
    fn on_event(&mut self, event: &Event) {
        self.0.push(*event);
    }

    fn wants_thought(&self, _: UnitId) -> bool {
        true
    }
}

/// Stats with which a unit kills a turret beside it in one shot.
pub(crate) fn armed() -> Stats {
    let (weapon, attack_area) = (Some(Weapon::new(99, 0, Layers::BOTH)), AttackArea::ring(0, 1));
    Stats { vision: 1, weapon, attack_area, ..Stats::new('P', 50) }
}
