//! A unit that changes what only the manager may change stops the program, in any build.

use rstest::rstest;
use sim_core::{
    Arrival, AttackIntent, Body, CollisionListener, Decision, Layers, Movable, Notepad,
};
use sim_core::{Reaction, Stats, Thinkable, Unit, UnitView, WorldView};

use crate::notation::classic;
use crate::probe::armed;

/// Each call in which a unit can change itself.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
enum Call {
    OnSpawn,
    Think,
    OnCollision,
    Attack,
    AfterHits,
}

#[derive(Clone, Copy, Debug, Hash)]
enum Misdeed {
    Teleport,
    Heal,
    Rearm,
    StopThinking,
    StopFeeling,
    AimAgain,
}

#[derive(Clone, Debug, Hash)]
struct Rogue {
    body: Body,
    thinks: bool,
    feels: bool,
    plan: (Call, Misdeed),
}

impl Rogue {
    /// Plays the one frame in which it gets every call.
    fn play(call: Call, misdeed: Misdeed) {
        let (mut engine, body) =
            (classic("M,0,0").engine(), Body::new(armed(), [0, 0]).with_hp(40));
        let rogue = Self { body, thinks: true, feels: true, plan: (call, misdeed) };
        engine.spawn(Box::new(rogue)).unwrap();
        engine.update();
    }

    fn hears(&mut self, call: Call) {
        match self.plan {
            (planned, _) if planned != call => {}
            (_, Misdeed::Teleport) => self.body = Body::new(armed(), [9, 5]),
            (_, Misdeed::Heal) => self.body = self.body.clone().with_hp(50),
            (_, Misdeed::Rearm) => {
                self.body = Body::new(Stats { armour: 9, ..armed() }, [0, 0]).with_hp(self.hp());
            }
            (_, Misdeed::StopThinking) => self.thinks = false,
            (_, Misdeed::StopFeeling) => self.feels = false,
            (_, Misdeed::AimAgain) => {}
        }
    }
}

impl Thinkable for Rogue {
    fn think(&mut self, _: &WorldView<'_>, _: &mut Notepad) -> Decision {
        self.hears(Call::Think);
        Decision::Attack([0, 1].into())
    }
}

impl CollisionListener for Rogue {
    fn collides_with(&self) -> Layers {
        Layers::BOTH
    }

    fn on_collision(&mut self, _: &[UnitView]) -> Reaction {
        self.hears(Call::OnCollision);
        Reaction::Ignore
    }
}

impl Unit for Rogue {
    fn body(&self) -> &Body {
        &self.body
    }

    fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    fn as_thinkable(&mut self) -> Option<&mut dyn Thinkable> {
        self.thinks.then_some(self)
    }

    fn as_movable(&mut self) -> Option<&mut dyn Movable> {
        None
    }

    fn as_collision_listener(&mut self) -> Option<&mut dyn CollisionListener> {
        self.feels.then_some(self)
    }

    fn on_spawn(&mut self, _: &mut Arrival<'_>) {
        self.hears(Call::OnSpawn);
    }

    fn attack(&mut self, intent: AttackIntent) -> AttackIntent {
        self.hears(Call::Attack);
        let aims_again = matches!(self.plan, (Call::Attack, Misdeed::AimAgain));
        if aims_again { AttackIntent { tile: [15, 0].into(), ..intent } } else { intent }
    }

    fn after_hits(&mut self) {
        self.hears(Call::AfterHits);
    }
}

#[rstest]
#[should_panic(expected = "Rogue` has replaced its own body")]
fn a_unit_that_replaces_its_body_stops_the_program(
    #[values(Call::OnSpawn, Call::Think, Call::OnCollision, Call::Attack, Call::AfterHits)]
    call: Call,
    #[values(Misdeed::Teleport, Misdeed::Heal, Misdeed::Rearm)] misdeed: Misdeed,
) {
    Rogue::play(call, misdeed);
}

#[rstest]
#[should_panic(expected = "Rogue` has changed whether it thinks or feels")]
fn a_unit_that_changes_a_capability_stops_the_program(
    #[values(Call::Think, Call::OnCollision, Call::Attack, Call::AfterHits)] call: Call,
    #[values(Misdeed::StopThinking, Misdeed::StopFeeling)] misdeed: Misdeed,
) {
    Rogue::play(call, misdeed);
}

#[test]
#[should_panic(expected = "Rogue` has aimed its attack again")]
fn a_unit_that_aims_again_stops_the_program() {
    Rogue::play(Call::Attack, Misdeed::AimAgain);
}
