//! A unit as a stranger would write it, with nothing but `sim-core`.

use std::sync::mpsc::{self, Receiver, Sender};

use sim_core::{AttackIntent, Body, Decision, Direction, IntVector2D, Movable, Notepad, State};
use sim_core::{Layers, Order, Thinkable, Unit, UnitView, Weapon, WorldView};

/// What a probe saw, each time that it was asked to think.
pub(crate) struct Sighting {
    pub(crate) enemies: Vec<UnitView>,
    /// How many are within 0 tiles, 1 tile, and so on.
    pub(crate) enemies_by_range: Vec<usize>,
    pub(crate) allies: Vec<UnitView>,
    pub(crate) order: Option<Order>,
}

/// It always decides the same, and reports what it saw.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    body: Body,
    decision: Decision,
    weapon: Weapon,
    log: Sender<Sighting>,
}

impl Probe {
    pub(crate) fn new(body: Body, decision: Decision) -> (Box<Self>, Receiver<Sighting>) {
        let (log, sightings) = mpsc::channel();
        let weapon = Weapon::new(1, 0, Layers::BOTH);
        (Box::new(Self { body, decision, weapon, log }), sightings)
    }

    pub(crate) fn firing(body: Body, weapon: Weapon, tile: impl Into<IntVector2D>) -> Box<Self> {
        Box::new(Self { weapon, ..*Self::new(body, Decision::Attack(tile.into())).0 })
    }

    pub(crate) fn idle(body: Body) -> Box<Self> {
        Self::new(body, Decision::Sleep).0
    }
}

impl Thinkable for Probe {
    fn think(&mut self, world: &WorldView<'_>, _: &mut Notepad) -> Decision {
        let mut allies = Vec::new();
        world.for_each_ally(|ally| allies.push(*ally));
        let (enemies, order) = (world.enemies().copied().collect(), world.order());
        let enemies_by_range = (0..=33).map(|range| world.enemies_within(range).count()).collect();
        // A test that does not care what it saw has dropped the other end.
        self.log.send(Sighting { enemies, enemies_by_range, allies, order }).ok();
        self.decision
    }
}

impl Movable for Probe {
    fn step_towards(&self, _: IntVector2D) -> Direction {
        Direction::West
    }
}

impl Unit for Probe {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn save_state(&self, _: &mut State) {}

    fn attack(&mut self, tile: IntVector2D) -> Option<AttackIntent> {
        Some(AttackIntent::new(&self.body, tile, self.weapon))
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        Some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        Some(self)
    }
}
