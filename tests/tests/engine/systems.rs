//! A system as a stranger would write it.

use sim_core::{Arrival, BattleView, Board, Body, Decision, Event, IntVector2D, Order, Outcome};
use sim_core::{
    AttackIntent, Power, SimulationManager, Stats, System, TeamId, Unit, UnitId, capabilities,
};
use sim_units::{Recruit, Registry};

use crate::notation::classic;
use crate::probe::Probe;

const SUMMONS: Order = Order { unit: UnitId(0), tile: IntVector2D::new(3, 3) };

/// Counts to 100, summons unit 0 in frame 50 only, and adds 3 to every attack.
#[derive(Clone, Debug, Default, Hash)]
struct Clock {
    frames: u32,
}

impl System for Clock {
    fn on_event(&mut self, _: &Event) {}

    /// Adding does not commute with a shaman's multiplying.
    fn adjust_attack(&self, intent: &mut AttackIntent) {
        if let Power::Points(power) = &mut intent.weapon.power {
            *power += 3;
        }
    }

    fn give_orders(&mut self, _: BattleView<'_>, orders: &mut Vec<Order>) {
        self.frames = (self.frames + 1).min(100);
        orders.extend((self.frames == 50).then_some(SUMMONS));
    }
}

#[derive(Clone, Debug, Hash)]
struct ClockTower(Body);

impl Unit for ClockTower {
    capabilities!(thinks: no, moves: no, feels: no);

    fn body(&self) -> &Body {
        &self.0
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.0
    }

    fn on_spawn(&mut self, arrival: &mut Arrival<'_>) {
        arrival.system::<Clock>();
    }
}

#[test]
fn a_system_wakes_a_sleeper_with_an_order_and_holds_off_a_stalemate() {
    let body = |tile| Body::new(Stats::new('?', 1), tile);
    let mut engine = SimulationManager::new(Board::CLASSIC);
    let (sleeper, sightings) = Probe::new(body([0, 0]), Decision::Wait);
    engine.spawn(sleeper).unwrap();
    engine.spawn(Box::new(ClockTower(body([9, 5])))).unwrap();
    assert_eq!(engine.play(1000, &mut ()), Outcome::Stalemate { period: 1 });
    assert!(engine.frame() > 100);
    // To lose the order wakes it too.
    let orders: Vec<_> = sightings.try_iter().map(|sighting| sighting.order).collect();
    assert_eq!(orders, [None, Some(SUMMONS), None]);
}

#[test]
fn it_does_not_matter_which_system_came_first() {
    let turret_hp = |tower_first: bool| {
        let mut engine = classic("M,0,1 | U,0,0").engine();
        let tower = ClockTower(Body::new(Stats::new('?', 1), [9, 5]));
        let recruit = Recruit { team: Some(TeamId(0)), ..Recruit::at([2, 3]) };
        let mut units =
            [Registry::built_in().find("shaman").unwrap().build(&recruit), Box::new(tower)];
        units.rotate_left(tower_first.into());
        units.into_iter().for_each(|unit| _ = engine.spawn(unit).unwrap());
        (0..3).for_each(|_| engine.update());
        engine.unit(UnitId(1)).unwrap().hp
    };
    assert_eq!(turret_hp(true), turret_hp(false));
    assert!(turret_hp(true) < 99 - 3 * 9, "the third shot has fury");
}
